/** For a page that holds its run: `{{ run|json_script:"watched-run" }}`, beside parts/viewer.html. */

import { byId } from "../play/dom.js";
import { mountViewer } from "./viewer.js";

mountViewer(byId("viewer"), JSON.parse(byId("watched-run").textContent ?? "").replay);
