import { showDailyCard, showGiantCard } from "../features/daily/home-card.js";
import { showcase } from "../features/home/showcase.js";
import { followUnfinished } from "../features/home/unfinished.js";
import { showJourneyCard } from "../features/journey/home-card.js";
import { followChallenges } from "../features/rooms/challenges/news.js";
import { showTop } from "../features/tables/top.js";
import { byId } from "../lib/dom.js";

for (const game of ["rush", "pipes", "connect"]) showcase(byId(`picture-${game}`), game);
showJourneyCard(byId("journey", HTMLAnchorElement));
showDailyCard(byId("today"));
showGiantCard(byId("giant"));
followUnfinished(byId("unfinished"));
followChallenges(byId("challenge-news"), byId("challenges"));
for (const table of ["rush-classic", "classic-6"]) showTop(byId(`best-of-${table}`), table);
