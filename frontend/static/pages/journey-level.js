import { listLevels } from "../features/journey/levels.js";
import { JourneyPage } from "../features/journey/page.js";
import { Travel } from "../features/journey/travel.js";
import { byId } from "../lib/dom.js";
import { offerExtras } from "./extras.js";

const page = new JourneyPage(byId("game"));
const teacher = offerExtras(page);
const travel = new Travel(page, listLevels(JSON.parse(String(byId("levels").textContent))));

travel.lessonOpened.listen(async (idea) => {
  const { match } = page;
  const loaded = await teacher();
  if (match === page.match) loaded?.guide(idea);
});
travel.arrive(new URLSearchParams(location.search).get("level"));
