import json
from pathlib import Path

from frontend.definitions import browser_data

COPY = Path(__file__).with_name("definitions.json")


def test_the_javascript_tests_have_the_definitions_that_pages_carry():
    was = json.loads(COPY.read_text())
    if was != browser_data():
        COPY.write_text(json.dumps(browser_data(), ensure_ascii=False, indent=1) + "\n")
    assert was == browser_data(), f"{COPY.name} was out of date. Commit it as it is now."
