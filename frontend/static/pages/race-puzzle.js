import { raceOn } from "../features/race/race.js";
import { offerLens } from "../features/tools/lens.js";
import { PuzzlePage } from "../shell/puzzle-page.js";

const page = new PuzzlePage();
offerLens(page);

await raceOn(page, () => page.carryOn());
