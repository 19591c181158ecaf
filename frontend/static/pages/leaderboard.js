import { TableChoice } from "../features/tables/choice.js";
import { showTables } from "../features/tables/tables.js";
import { byId } from "../lib/dom.js";

showTables(byId("main"), new TableChoice(byId("choice", HTMLFormElement)));
