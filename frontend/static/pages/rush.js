import { RushPage } from "../games/rush/page.js";
import { playRush } from "../games/rush/play.js";
import { byId } from "../lib/dom.js";

await playRush(new RushPage(byId("game")), new URLSearchParams(location.search).get("mode"));
