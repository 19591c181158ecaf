import "../board/tiled.js";
import "../rules/all-grids.js";
import { prepareBoard } from "../board/layouts.js";
import { GIANT } from "../features/daily/giant.js";
import { DailyPage } from "../features/daily/page.js";
import { play, practiceDay } from "../features/daily/play.js";
import { byId } from "../lib/dom.js";
import { offerExtras } from "./extras.js";

const page = new DailyPage(byId("game"), byId("calendar", HTMLDialogElement), GIANT);
offerExtras(page, Boolean(practiceDay()));
// Every grid comes with the page, so that no attempt's clock runs while its own is fetched.
prepareBoard({ grid: "any" }).then(() => play(page));
