import json
import re
import subprocess
from pathlib import Path

import brotli
import pytest

from accounts.models import User
from frontend.modules import with_imports
from frontend.release import STATIC_FOLDER
from frontend.storage import MINIFIERS


def changed_by_minifying(scripts):
    pairs = {name: [script, MINIFIERS[".js"](script)] for name, script in scripts.items()}
    command = ["node", Path(__file__).with_name("syntax_trees.js")]
    return json.loads(subprocess.check_output(command, input=json.dumps(pairs), text=True))


def test_minifying_changes_no_syntax_tree():
    """The minifier cannot read nested template literals, and strips the inner one's spaces."""
    scripts = {str(path): path.read_text("utf-8") for path in STATIC_FOLDER.rglob("*.js")}
    assert len(scripts) > 100
    assert changed_by_minifying(scripts) == []


def test_a_nested_template_literal_would_be_noticed():
    scripts = {
        "plain": "say( `a ${ f({x: 1}) }, b` ); // A comment.",
        "nested": "say(`a ${b ? `c, d` : e}`);",
        "nested after an object": "say(`a ${f({x:1}) ? `c, d` : e}`);",
    }
    assert changed_by_minifying(scripts) == ["nested", "nested after an object"]


def test_only_a_page_awaits_at_its_top_level():
    """Safari runs the modules that import such a one too early (WebKit bug 242740)."""
    # That kind of module has no top-level await, so the compiler names each one.
    command = ["tsc", "--module", "es2020", "--pretty", "false"]
    report = subprocess.run(command, cwd=STATIC_FOLDER, capture_output=True, text=True, check=False)
    waiting = set(re.findall(r"^(\S+)\(.*Top-level '(?:for )?await'", report.stdout, re.MULTILINE))
    assert {name.split("/")[0] for name in waiting} == {"pages"}, waiting
    scripts = [path.relative_to(STATIC_FOLDER).as_posix() for path in STATIC_FOLDER.rglob("*.js")]
    assert waiting.isdisjoint(other for name in scripts for other in with_imports(name)[1:])


def test_imports_are_followed_but_types_and_later_loads_are_not():
    needed = with_imports("pages/rush.js")
    assert {"rules/rush.js", "rules/chance.js", "draw/pipe.js"} <= set(needed)
    assert {"shell/sound.js", "rules/solve.js", "rules/pipes.js"}.isdisjoint(needed)
    assert len(needed) == len(set(needed))


@pytest.mark.parametrize("address", ["/", "/rush/", "/pipes/", "/connect/", "/leaderboard/"])
@pytest.mark.parametrize("registered", [False, True])
def test_game_pages_hold_no_user_data_and_can_be_cached(visit, client, address, registered):
    for_anyone = client.get(address).text
    player = visit(User.objects.create_user("Zebedee") if registered else None)
    player.play("rush", name="Zebedee")
    client.cookies = player.client.cookies
    page = client.get(address)
    assert "Zebedee" not in page.text
    assert page.text == for_anyone
    assert "public" in page["Cache-Control"]
    assert "Cookie" not in page.get("Vary", "")
    assert not page.cookies
    assert client.get(address, headers={"If-None-Match": page["ETag"]}).status_code == 304


def test_a_public_page_comes_in_brotli_only_to_those_who_take_it(client):
    plain = client.get("/pipes/")
    packed = client.get("/pipes/", headers={"Accept-Encoding": "gzip, br"})
    assert (plain.get("Content-Encoding"), packed["Content-Encoding"]) == (None, "br")
    assert brotli.decompress(packed.content) == plain.content
    assert "Accept-Encoding" in packed["Vary"]
    assert plain["ETag"] != packed["ETag"]
