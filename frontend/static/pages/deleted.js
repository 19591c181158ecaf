/** Removes the deleted player's games from this device, and leaves other players' alone. */

import { byId } from "../play/dom.js";
import { PlayerStorage } from "../store/storage.js";
import { storedNames } from "./stored.js";

const { prefix } = new PlayerStorage(String(byId("deleted").dataset.owner));
for (const name of storedNames(prefix)) localStorage.removeItem(prefix + name);
