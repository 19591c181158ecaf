import { showOwnDuels } from "../features/rooms/duels/own-duels.js";
import { RatingsTable } from "../features/rooms/duels/ratings.js";
import { Search } from "../features/rooms/duels/search.js";
import { byId } from "../lib/dom.js";

const search = new Search(byId("search"));
showOwnDuels(byId("own"));
new RatingsTable(byId("ratings"));

if (location.hash === "#find") {
  // Going back to this page must not start another search.
  history.replaceState(null, "", location.pathname);
  search.named.then(() => search.start());
}
