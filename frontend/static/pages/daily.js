import { followAttempt } from "../daily/attempt.js";
import { DailyPage } from "../daily/page.js";

const page = new DailyPage();
const practiceDay = new URLSearchParams(location.search).get("practice")?.trim();
if (practiceDay) (await import("../daily/practice.js")).practise(page, practiceDay);
else followAttempt(page);
page.today.ask();
