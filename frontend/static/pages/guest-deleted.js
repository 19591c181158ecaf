/** Removes the guest's games from this device. The store does so itself for a deleted account. */

import { storage } from "../store/device.js";
import { storedNames } from "./stored.js";

for (const name of storedNames(storage.prefix)) localStorage.removeItem(storage.prefix + name);
