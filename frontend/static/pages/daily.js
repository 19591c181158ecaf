import { followAttempt } from "../daily/attempt.js";
import { DailyPage } from "../daily/page.js";
import { byId } from "../play/dom.js";
import { offerExtras } from "../play/extras.js";

const page = new DailyPage();
const practiceDay = new URLSearchParams(location.search).get("practice")?.trim();
if (!practiceDay) byId("hint").remove();
offerExtras(page);
if (practiceDay) (await import("../daily/practice.js")).practise(page, practiceDay);
else followAttempt(page);
page.today.ask();
