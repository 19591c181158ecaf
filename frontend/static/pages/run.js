import { offerRecentRoom } from "../features/rooms/way-back.js";
import { reportButton } from "../features/tables/report-button.js";
import { showRun } from "../features/watch/run.js";
import { byId } from "../lib/dom.js";

offerRecentRoom(byId("way-back", HTMLAnchorElement));
const game = await showRun(byId("main"), location.pathname.split("/").at(-2) ?? "");
if (game?.status && !game.mine) byId("run-actions").append(reportButton(game.id, game.entry?.name));
