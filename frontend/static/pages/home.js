import { showDailyCard, showGiantCard } from "../features/daily/home-card.js";
import { Lead } from "../features/home/lead.js";
import { showcase } from "../features/home/showcase.js";
import { followUnfinished } from "../features/home/unfinished.js";
import { showJourneyCard } from "../features/journey/home-card.js";
import { followChallenges } from "../features/rooms/challenges/news.js";
import { offerRecentRoom } from "../features/rooms/way-back.js";
import { showTop } from "../features/tables/top.js";
import { byId } from "../lib/dom.js";

for (const game of ["rush", "pipes", "connect"]) showcase(byId(`picture-${game}`), game);

const [answers, unfinished, today] = ["challenge-news", "unfinished", "today"].map((id) =>
  byId(id),
);
const journey = byId("journey", HTMLAnchorElement);
const lead = new Lead([answers, unfinished, today, journey], today);
showJourneyCard(journey, lead.voiceOf(journey));
showDailyCard(today, lead.voiceOf(today));
showGiantCard(byId("giant"));
followUnfinished(unfinished, lead.voiceOf(unfinished));
followChallenges(answers, byId("challenges"), lead.voiceOf(answers));
offerRecentRoom(byId("way-back", HTMLAnchorElement));

for (const table of ["rush-classic", "classic-6"]) showTop(byId(`best-of-${table}`), table);
