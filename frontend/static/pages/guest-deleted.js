/** Removes the guest's games from this device. The store does so itself for a deleted account. */

import { storage } from "../store/device.js";

for (const name of storage.names()) storage.remove(name);
