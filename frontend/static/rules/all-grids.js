// Importing this makes every grid and shape available to the rules. Pages use `prepare` for that.

import { floorTiles } from "./floor.js";
import { layGrid } from "./lattice.js";
import { loaded } from "./tiling.js";

export const ALL_GRIDS = { lay: layGrid, floor: floorTiles };

Object.assign(loaded, ALL_GRIDS);
