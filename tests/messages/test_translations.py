"""Every catalogue in frontend/locale is whole. `pipeyard messages` brings them up to date."""

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from config.languages import prefix_of
from frontend.release import FOLDER
from tests.messages.faults import faults_of
from tests.messages.made_up import DOMAINS, extracted

LOCALES = sorted(path.parent.name for path in (FOLDER / "locale").glob("*/LC_MESSAGES"))
WHOLE = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"

msgctxt "verb"
msgid "Report <b>%(name)s</b>"
msgstr "<b>%(name)s</b> melden"

msgid "%(count)s turn"
msgid_plural "%(count)s turns"
msgstr[0] "Ein Zug"
msgstr[1] "%(count)s Züge"
"""


def test_every_catalogue_has_every_message_with_its_gaps_and_is_compiled():
    assert [
        f"{locale}/{domain}: {fault}"
        for locale in LOCALES
        for domain in DOMAINS
        for path in [FOLDER / "locale" / locale / "LC_MESSAGES" / f"{domain}.po"]
        for fault in faults_of(path, extracted()[domain])
    ] == []


def test_the_languages_on_offer_are_those_with_a_catalogue():
    assert sorted(to_locale(prefix_of(code)) for code, _ in settings.LANGUAGES[1:]) == LOCALES


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"<b>%(name)s</b> melden"', '""', "missing"),
        ('msgctxt "verb"', 'msgctxt "noun"', "missing"),
        ('msgctxt "verb"', '#, fuzzy\nmsgctxt "verb"', "fuzzy"),
        ("%(name)s</b> melden", "%(Name)s</b> melden", "mismatched gaps"),
        ("%(count)s Züge", "Züge", "mismatched gaps"),
        ("</b> melden", " melden", "mismatched tags"),
        ("melden", "zu 100% melden", "stray %"),
        ('msgstr[1] "%(count)s Züge"', "", "2 plural forms"),
        ("Züge", "Drehungen", "stale"),
    ],
)
def test_a_fault_is_found(tmp_path, old, new, fault):
    path, messages = tmp_path / "django.po", polib.pofile(WHOLE)
    messages.save(str(path))
    messages.save_as_mofile(str(path.with_suffix(".mo")))
    assert faults_of(path, messages) == []
    path.write_text(WHOLE.replace(old, new))
    assert fault in faults_of(path, messages)[0]
