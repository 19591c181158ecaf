"""Scripts in another language."""

import json
import re
import subprocess

import pytest
from django.conf import settings

from frontend.catalogue import translated
from frontend.modules import code_of, with_imports

pytestmark = pytest.mark.usefixtures("languages")


def run_in(language, folder, imports, expression):
    for name in with_imports(*imports.values()):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(translated(name, language) or code_of(name))
    (folder / "package.json").write_text('{"type": "module"}')
    lines = [f'import * as {short} from "./{name}";' for short, name in imports.items()]
    script = "".join([*lines, f"console.log(JSON.stringify({expression}))"])
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, cwd=folder))


def test_plurals_and_numbers_follow_the_language(tmp_path):
    counts = "[1, 3, 11, 201, 312, 10322].map(format.formatTurns)"
    said = run_in("ru", tmp_path, {"format": "lib/format.js"}, counts)
    assert said == ["1 ход", "3 хода", "11 ходов", "201 ход", "312 ходов", "10\xa0322 хода"]


def test_arabic_has_the_digits_of_the_clock(tmp_path):
    assert run_in("ar", tmp_path, {"words": "lib/messages.js"}, "words.formatNumber(57)") == "57"


def test_a_translation_stays_text_and_a_missing_one_stays_english():
    code = translated("board/words.js", "ru")
    assert r'gettext("\"{column}\"\n\\{row}"' in code
    assert 'pgettext("","вверх"' in code
    assert 'pgettext("","down"' in code
    assert "row {row}" not in code


def test_a_page_takes_every_file_from_its_languages_folder(client):
    def folders(address):
        files = re.findall(f'"{settings.STATIC_URL}([^"]+)"', client.get(address).text)
        return {name.partition("/")[0] for name in files}

    assert folders("/ru/pipes/") == {"ru"}
    assert "ru" not in folders("/pipes/")


def test_the_folder_has_translated_modules_and_all_other_files(client, settings):
    settings.WHITENOISE_USE_FINDERS = settings.WHITENOISE_AUTOREFRESH = True
    folder = f"{settings.STATIC_URL}ru/"
    module = client.get(folder + "lib/format.js")
    assert "ходов" in module.text
    assert "immutable" in module["Cache-Control"]
    for name in ("lib/signal.js", "css/lens.css", "vendor/flag-icons/de.svg"):
        answer = client.get(folder + name)
        assert answer.status_code == 200
        assert answer.getvalue()
    for name in ("lib/none.js", "lib/../lib/format.js"):
        assert client.get(folder + name).status_code == 404
