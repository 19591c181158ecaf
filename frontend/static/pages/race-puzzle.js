import { PuzzlePage } from "../play/puzzle-page.js";
import { raceOn } from "../race/race.js";

const page = new PuzzlePage();

await raceOn(page, () => page.carryOn());
