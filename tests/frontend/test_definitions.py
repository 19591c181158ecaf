import json
import subprocess
from pathlib import Path

from frontend.definitions import browser_data
from games.catalog import definitions
from games.tables import read_table

COPY = Path(__file__).with_name("definitions.json")


def test_the_javascript_tests_have_the_definitions_that_pages_carry():
    was = json.loads(COPY.read_text())
    if was != browser_data():
        COPY.write_text(json.dumps(browser_data(), ensure_ascii=False, indent=1) + "\n")
    assert was == browser_data(), f"{COPY.name} was out of date. Commit it as it is now."


READ_TABLES = """
import { readTable, tableName, tableTitle } from "../../frontend/static/rules/tables.js";
import "./definitions.js";
const read = (name, key) => [tableName(key), key.game, key.options, tableTitle(name)];
console.log(JSON.stringify(process.argv.slice(1).map((name) => read(name, readTable(name)))));
"""


def test_both_languages_read_every_table_alike():
    names = [name for game in definitions().values() for name in game.tables]
    names.append("daily-2027-01-03")
    command = ["node", "--input-type=module", "--eval", READ_TABLES, *names]
    in_browser = json.loads(subprocess.check_output(command, cwd=COPY.parent))
    keys = map(read_table, names)
    assert in_browser == [[key.name, key.game, key.options, key.title] for key in keys]
