"""A site that offers some languages, whatever catalogues the repository has."""

import pytest
from polib import POEntry

from tests.messages.made_up import write_catalogue

RUSSIAN = (
    "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;"
)
OFFERED = {"de": "de", "pt-br": "pt_BR", "ru": "ru", "ko-kr": "ko", "ar": "ar"}


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    for code, locale in OFFERED.items():
        served = ["Privacy", "Choose a name.", "Verify your email address", "You may not do that."]
        entries = [POEntry(msgid=text, msgstr=f"{code}: {text}") for text in served]
        write_catalogue(folder, "django", entries, RUSSIAN, locale)
        turns = {0: "{count} ход", 1: "{count} хода", 2: "{count} ходов"}
        entries = [
            POEntry(msgid="{count} turn", msgid_plural="{count} turns", msgstr_plural=turns),
            POEntry(msgid="row {row}, column {column}", msgstr='"{column}"\n\\{row}'),
            POEntry(msgctxt="side", msgid="up", msgstr="вверх"),
        ]
        write_catalogue(folder, "djangojs", entries, RUSSIAN, locale)
    return str(folder)


@pytest.fixture
def languages(catalogues, settings):
    settings.LANGUAGES = [("en-gb", "English"), *((code, code) for code in OFFERED)]
    settings.LOCALE_PATHS = [catalogues, *settings.LOCALE_PATHS[1:]]
