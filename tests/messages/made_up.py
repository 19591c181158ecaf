"""A made-up language that wraps every message in marks, made with the site's own command."""

import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib import resources
from pathlib import Path

import polib

from tests.config.test_dependencies import PACKAGES
from tests.site import ROOT

LANGUAGE, LOCALE = "en-xa", "en_XA"
# Playwright passes over these two, so the usual helpers still find a button by its name.
OPEN, CLOSE = "\N{ZERO WIDTH SPACE}", "\N{SOFT HYPHEN}"
# A tag, or a gap outside one.
TAG_OR_GAP = re.compile(r"<[^>]*>|%\(\w+\)[sdg]|%s|\{\w+\}")
DOMAINS = ["django", "djangojs"]
# These bring translations of their own, whose English is read from the German ones.
LIBRARIES = [
    "allauth",
    "django.conf",
    "django.contrib.auth",
    "django.contrib.humanize",
    "django_countries",
    "rest_framework",
]


@cache
def _folder():
    return tempfile.TemporaryDirectory(prefix="pipeyard-messages-")


@cache
def extracted():
    """Each domain's catalogue. It is made in a copy, as the command writes beside the source."""
    copy = Path(_folder().name) / "source"
    for package in PACKAGES:
        unwanted = shutil.ignore_patterns("__pycache__", "locale", "flag-icons")
        shutil.copytree(ROOT / package, copy / package, ignore=unwanted)
    command = [sys.executable, "-m", "django", "messages", LOCALE, "--settings=config.settings"]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "warning" not in done.stdout
    files = copy / "frontend" / "locale" / LOCALE / "LC_MESSAGES"
    return {domain: polib.pofile(str(files / f"{domain}.po")) for domain in DOMAINS}


def _of_libraries():
    for library in LIBRARIES:
        entries = polib.mofile(str(resources.files(library) / "locale/de/LC_MESSAGES/django.mo"))
        yield from entries


def _in_marks(text):
    """The marks close around each gap, so that English put into one is noticed too."""
    parted = TAG_OR_GAP.sub(lambda it: it[0] if it[0][0] == "<" else CLOSE + it[0] + OPEN, text)
    return OPEN + parted + CLOSE


def _marked(entry):
    marked = polib.POEntry(msgctxt=entry.msgctxt, msgid=entry.msgid)
    if entry.msgid_plural:
        marked.msgid_plural = entry.msgid_plural
        marked.msgstr_plural = {0: _in_marks(entry.msgid), 1: _in_marks(entry.msgid_plural)}
    else:
        marked.msgstr = _in_marks(entry.msgid)
    return marked


def write_catalogue(
    folder, domain, entries, plural_forms="nplurals=2; plural=n != 1;", locale=LOCALE
):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plural_forms}
    catalogue.extend({(entry.msgctxt, entry.msgid): entry for entry in entries}.values())
    path = Path(folder) / locale / "LC_MESSAGES" / f"{domain}.mo"
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save_as_mofile(str(path))


@cache
def marking_settings():
    """The settings under which the site speaks this language."""
    folder = Path(_folder().name) / "locale"
    for domain, entries in extracted().items():
        borrowed = _of_libraries() if domain == "django" else []
        write_catalogue(folder, domain, map(_marked, [*borrowed, *entries]))
    return {
        "LANGUAGE_CODE": LANGUAGE,
        "LANGUAGES": [(LANGUAGE, "Marked")],
        "LOCALE_PATHS": [str(folder)],
    }
