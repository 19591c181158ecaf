import { DailyPage } from "../features/daily/page.js";
import { play, practiceDay } from "../features/daily/play.js";
import { DAILY } from "../features/daily/series.js";
import { byId } from "../lib/dom.js";
import { offerExtras } from "./extras.js";

const page = new DailyPage(byId("game"), byId("calendar", HTMLDialogElement), DAILY);
offerExtras(page, Boolean(practiceDay()));
play(page);
