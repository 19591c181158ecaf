import { ConnectPage } from "../games/connect/page.js";
import { playConnect } from "../games/connect/play.js";
import { byId } from "../lib/dom.js";

playConnect(new ConnectPage(byId("game")), location.search);
