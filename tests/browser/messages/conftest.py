"""Here the site speaks the made-up language, and any text outside its marks fails the test.

So a test only has to make a page or card appear. Players' names must have no Latin letters.
"""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.accounts.forms import PROVIDER_KEYS
from tests.messages.made_up import CLOSE, LANGUAGE, OPEN, marking_settings
from tests.site import prepared_site

PREFIX = "Unmarked: "
OPTIONS = {"language": LANGUAGE, "open": OPEN, "close": CLOSE, "prefix": PREFIX}
WATCHER = Path(__file__).with_name("unmarked.js").read_text()
# The same in every language: makers' names, countries' codes, addresses and boards as text.
PROPER = re.compile(
    r"\b(Pipeyard|GitHub|Google|Chrome|Android|Linux|DE|NO)\b"
    r"|\S+@example\.com|http://\S+|\b\d+x\d+\S*"
)

COMMAND = """
from config.data_folder import prepare_data_folder
prepare_data_folder()
from config import command, settings
vars(settings).update({!r})
command.main()
"""


@pytest.fixture(scope="module")
def site():
    with prepared_site(**PROVIDER_KEYS) as site:
        site.command = [sys.executable, "-c", COMMAND.format(marking_settings())]
        site.start()
        yield site


@pytest.fixture
def unmarked():
    """Each text that was found, with a place where it was."""
    found = {}
    yield found
    assert not found, "\n".join(f"{where}: {text}" for text, where in found.items())


@pytest.fixture
def device(unmarked, device):
    pages = []

    def note(line):
        if line.text.startswith(PREFIX):
            text, where = json.loads(line.text.removeprefix(PREFIX))
            if re.search("[A-Za-z]", PROPER.sub("", text)):
                unmarked.setdefault(text, where)

    def watched_device(*kind, **options):
        page = device(*kind, **{"reduced_motion": "reduce", **options})
        page.add_init_script(f"{WATCHER}\nwatchForUnmarkedText({json.dumps(OPTIONS)});")
        page.on("console", note)
        pages.append(page)
        return page

    yield watched_device
    for page in pages:
        page.evaluate("0")  # What it has logged arrives before this answer.
