import re
import subprocess

import pytest

from frontend.modules import with_imports
from frontend.release import STATIC_FOLDER


def test_no_template_literal_is_nested():
    """The minifier cannot read them, and would strip the spaces from the inner one."""
    nested = re.compile(r"\$\{[^}`]*`")
    assert nested.search("`a ${b ? `c d` : e}`")
    scripts = STATIC_FOLDER.rglob("*.js")
    assert [path.name for path in scripts if nested.search(path.read_text("utf-8"))] == []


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
def test_game_pages_hold_no_user_data_and_can_be_cached(guest, client, address):
    guest.play("rush", name="Ada")
    client.cookies = guest.client.cookies
    page = client.get(address)
    assert "public" in page["Cache-Control"]
    assert "Cookie" not in page.get("Vary", "")
    assert not page.cookies
    assert client.get(address, headers={"If-None-Match": page["ETag"]}).status_code == 304
