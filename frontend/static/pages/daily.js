import { followAttempt } from "../features/daily/attempt.js";
import { DailyPage } from "../features/daily/page.js";
import { byId } from "../lib/dom.js";
import { offerExtras } from "./extras.js";

const page = new DailyPage(byId("game"), byId("calendar", HTMLDialogElement));
const practiceDay = new URLSearchParams(location.search).get("practice")?.trim();
offerExtras(page, Boolean(practiceDay));
if (practiceDay) (await import("../features/daily/practice.js")).practise(page, practiceDay);
else followAttempt(page);
page.today.ask();
