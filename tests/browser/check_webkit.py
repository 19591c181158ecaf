"""One game of each kind in WebKit, and a sign-up in the middle of one."""

import pytest

from tests.accounts.forms import PASSWORD
from tests.browser.accounts.flows import email_of, new_name
from tests.browser.playing import READ_SAVE, pipeline
from tests.browser.webkit import running_webkit
from tests.plays import solving_moves
from tests.waiting import wait_for

PLAYING = "#game[data-card='']"


@pytest.fixture(scope="module")
def webkit():
    with running_webkit() as webkit:
        yield webkit


def start(webkit, url, size=None):
    webkit.open(url)
    webkit.find("#start")
    if size:
        webkit.click(f"#menu label:has([value='{size}'])")
    webkit.click("#start")


def replay(webkit, slot):
    webkit.find(PLAYING)
    return webkit.run(f"return ({READ_SAVE})(arguments[0])", slot)["replay"]


def click_cells(webkit, cells):
    for index in cells:
        webkit.click(f"[data-cell='{index}']")


def solution(webkit, slot):
    return [cell for _, _, cell in solving_moves(replay(webkit, slot))]


def enter(webkit):
    """Gives the result card's ranks."""
    webkit.find("#game:not([data-deaf]) #entry [name=name], .ranks")
    if not webkit.run("return document.querySelector('#entry').hidden"):
        wait_for(lambda: webkit.run("return !!document.querySelector('#entry [value=NO]')"))
        webkit.run("document.querySelector('#entry [name=country]').value = 'NO'")
        webkit.type("#entry [name=name]", "Kit\ue007")
    return webkit.text(".ranks")


def test_pipe_rush(webkit, site):
    start(webkit, f"{site.url}/rush/")
    webkit.find(".guide button")
    webkit.click(".guide button")
    webkit.find("#game:not([data-guide])")
    click_cells(webkit, pipeline(replay(webkit, "rush"), 2))
    webkit.click("#pour")
    assert webkit.text("#result-figure") == "100"
    assert "World" in enter(webkit)


def test_pipe_connect_on_a_board_that_cannot_be_selected(webkit, site):
    webkit.open(f"{site.url}/connect/")
    cells = solution(webkit, "connect")
    style = "return getComputedStyle(document.querySelector('.stage')).webkitUserSelect"
    assert webkit.run(style) == "none"
    click_cells(webkit, cells)
    webkit.find("#result:not([hidden], .veiled)")
    assert webkit.text("#result-title") == "Perfect"
    assert webkit.run("return document.querySelector('#result').offsetHeight / innerHeight") < 0.6


def test_the_menu_has_no_switch_for_vibration(webkit, site):
    webkit.open(f"{site.url}/privacy/")
    webkit.click("[popovertarget=site-menu]")
    assert webkit.text("#site-menu").endswith("Music in Arcade")


def test_the_daily(webkit, site):
    start(webkit, f"{site.url}/daily/")
    click_cells(webkit, solution(webkit, "daily"))
    assert "World" in enter(webkit)


def test_a_game_of_pipes_goes_on_after_a_sign_up(webkit, site):
    start(webkit, f"{site.url}/pipes/", size=4)
    first, *rest = solution(webkit, "classic")
    click_cells(webkit, [first])
    before = replay(webkit, "classic")

    name = new_name()
    webkit.open(f"{site.url}/accounts/signup/?next=/pipes/")
    webkit.run("document.querySelector('[name=username]').value = ''")
    for field, text in {"username": name, "email": email_of(name), "password1": PASSWORD}.items():
        webkit.type(f"[name={field}]", text)
    webkit.click("main form button.primary")

    webkit.find(".mailed")
    webkit.click("#carry-on")
    assert replay(webkit, "classic") == before
    click_cells(webkit, rest)
    webkit.find("#result:not([hidden], .veiled)")
    assert webkit.text("#result-title") == "Solved"
