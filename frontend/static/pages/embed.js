/** For a page that holds its run: `{{ run|json_script:"watched-run" }}`, beside parts/viewer.html. */

import { mountViewer } from "../features/watch/viewer.js";
import { byId, part } from "../lib/dom.js";

mountViewer(part(document, "viewer"), JSON.parse(byId("watched-run").textContent ?? "").replay);
