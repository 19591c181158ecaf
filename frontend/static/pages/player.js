import { showPlayer } from "../features/player/player.js";
import { reportButton } from "../features/tables/report-button.js";
import { byId } from "../lib/dom.js";

showPlayer(byId("main"), new URLSearchParams(location.search).get("name") ?? "").then((player) => {
  const latest = player?.games.results[0];
  if (latest && !player.mine) byId("player").append(reportButton(latest.run, player.name));
});
