import { listLevels } from "../features/journey/levels.js";
import { JourneyPage } from "../features/journey/page.js";
import { isNewcomer, welcome } from "../features/journey/welcome.js";
import { byId } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { offerExtras } from "./extras.js";

const page = new JourneyPage(byId("game"));
const teacher = offerExtras(page);
const [firstLevel] = listLevels(JSON.parse(String(byId("levels").textContent)));

async function setOut() {
  const [loaded, chapters] = await Promise.all([
    import("../features/journey/travel.js"),
    fetch("/journey/levels.json").then((answer) => answer.json()),
  ]).catch(() => []);
  if (!loaded) return page.offerRetry(gettext("The journey"), () => location.reload());
  const travel = new loaded.Travel(page, listLevels(chapters));
  travel.lessonOpened.listen(async (idea) => {
    const { match } = page;
    const teaching = await teacher();
    if (match === page.match) teaching?.guide(idea);
  });
  await travel.arrive(new URLSearchParams(location.search).get("level"));
}

if (isNewcomer()) welcome(page, firstLevel, setOut);
else setOut();
