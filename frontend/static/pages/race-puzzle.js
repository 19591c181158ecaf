import { PuzzlePage } from "../play/puzzle-page.js";
import { raceOn } from "../race/race.js";
import { offerLens } from "../tools/lens.js";

const page = new PuzzlePage();
offerLens(page);

await raceOn(page, () => page.carryOn());
