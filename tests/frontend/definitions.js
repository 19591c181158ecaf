// Gives the modules what a page carries. test_definitions.py keeps the file like the server's.

import { readFileSync } from "node:fs";
import { defined } from "../../frontend/static/rules/definitions.js";

Object.assign(defined, JSON.parse(readFileSync(new URL("definitions.json", import.meta.url))));
