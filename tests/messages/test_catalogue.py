import json
import re

import pytest
from django.test import override_settings
from polib import POEntry

from frontend.catalogue import messages_in
from frontend.modules import with_imports, with_later_imports
from tests.messages.made_up import LANGUAGE, write_catalogue

POLISH = "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;"


def used_by(*modules):
    return {message for module in modules for message in messages_in(module)}


def catalogues_in(page):
    return map(json.loads, re.findall(r"<script [^>]*data-messages>(.*?)</script>", page.text))


@pytest.fixture
def translated(tmp_path):
    """A language that has these messages only, each translated into the same text."""

    def speak(messages, text):
        entries = [
            POEntry(msgid=each.key, msgid_plural=each.plural, msgstr_plural=dict(enumerate("abc")))
            if each.plural
            else POEntry(msgid=each.key, msgstr=text)
            for each in messages
        ]
        write_catalogue(tmp_path, "djangojs", entries, POLISH)
        return override_settings(LANGUAGE_CODE=LANGUAGE, LOCALE_PATHS=[str(tmp_path)])

    return speak


def test_an_english_page_carries_no_messages(client):
    assert "data-messages" not in client.get("/pipes/").text


def test_later_imports_are_followed_but_types_are_not():
    assert "rules/all-grids.js" in with_later_imports("rules/prepare.js")
    assert "rules/rush.js" in with_later_imports("pages/run.js")
    assert "games/pipes/board-worker.js" in with_later_imports("games/pipes/custom.js")
    assert with_later_imports("lib/signal.js") == ["lib/signal.js"]


def test_a_page_carries_its_own_messages_with_those_that_load_late(client, translated):
    own = used_by(*with_later_imports("pages/site.js", "pages/pipes.js"))
    assert own > used_by(*with_imports("pages/site.js", "pages/pipes.js"))
    with translated(own, "</script><!-- ż"):
        pipes, privacy = client.get("/pipes/"), client.get("/privacy/")

    carried = {key: text for each in catalogues_in(pipes) for key, text in each["messages"].items()}
    assert carried == {
        each.key: ["a", "b", "c"] if each.plural else "</script><!-- ż" for each in own
    }
    [few] = catalogues_in(privacy)
    assert few["messages"].keys() < carried.keys()
    assert (few["language"], few["forms"][:6], few["forms"][112]) == (LANGUAGE, "201112", "2")
    assert "public" in pipes["Cache-Control"]
    assert "Cookie" not in pipes.get("Vary", "")
