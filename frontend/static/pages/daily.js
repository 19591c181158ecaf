import { DailyPage } from "../features/daily/page.js";
import { play, practiceDay } from "../features/daily/play.js";
import { DAILY } from "../features/daily/series.js";
import { byId, onClick } from "../lib/dom.js";
import { preferences } from "../store/device.js";
import { offerExtras } from "./extras.js";

const page = new DailyPage(byId("game"), byId("calendar", HTMLDialogElement), DAILY);
const teacher = offerExtras(page, Boolean(practiceDay()));
page.offersLesson = !practiceDay();
onClick(byId("lesson"), async () =>
  (await teacher())?.lesson(() => {
    preferences.set("lesson-offered", true);
    page.showMenu({ title: DAILY.title, news: DAILY.invitation, button: "start" });
    page.today.ask();
  }),
);
play(page);
