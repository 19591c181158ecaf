"""Nothing overflows on any page or card: on small screens, at 200% text, or in a long language.

Each state is reached once, and then resized in place. All of it is set in a wide font.
"""

import re
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from frontend.offline import offline_pages
from tests.browser.accounts.flows import new_name, sign_up
from tests.browser.chromium import LAPTOP
from tests.browser.daily.playing import solve
from tests.browser.playing import await_play, click, solve_board, start
from tests.browser.rooms.party import finish, join, make_room, open_person, part, start_round
from tests.browser.watch.watching import entered_run, start_run

FINDER = Path(__file__).with_name("overflow.js").read_text()
# Width, height, and the browser's text size in pixels.
SCREENS = [(320, 568, 16), (740, 330, 16), (390, 844, 32), (1366, 768, 32), (1366, 768, 16)]
LANGUAGES = [code for code, _ in settings.LANGUAGES if code in (settings.LANGUAGE_CODE, "de")]
WIDE_FONT = """() => {
    for (const name of ["font-family", "--display"])
        document.documentElement.style.setProperty(name, "DejaVu Sans");
}"""
LONG_NAME = "Wolfgang Amadeus W"
ACCOUNT_PAGES = ["", "email/", "password/change/", "sessions/", "2fa/", "delete/", "logout/"]


def overflow_on(page):
    return page.evaluate(FINDER)


@pytest.fixture(params=LANGUAGES)
def visitor(request, device):
    return lambda: device(LAPTOP, locale=request.param, reduced_motion="reduce")


@pytest.fixture
def measure():
    """Notes what overflows on a page as it stands. The test fails at its end, with all of it."""
    found = {}

    def measure(page, state):
        browser = page.context.new_cdp_session(page)
        page.evaluate(WIDE_FONT)
        for width, height, text in SCREENS:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("html")).to_have_css("font-size", f"{text}px")
            for fault in overflow_on(page):
                found.setdefault(f"{width}x{height}, {text} px text: {fault}", state)

    yield measure
    assert not found, "\n".join(f"{state} at {fault}" for fault, state in found.items())


def visit(page, measure, *addresses):
    for address in addresses:
        page.goto(address, wait_until="networkidle")
        measure(page, address)


def open_dialog(page, measure, opener):
    page.locator(opener).first.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    measure(page, opener)
    page.keyboard.press("Escape")


def test_words_that_spill_from_a_button_are_noticed(laptop):
    laptop.goto("/connect/")
    await_play(laptop)
    assert overflow_on(laptop) == []
    laptop.locator("#hint").evaluate(
        """(button) => {
            button.style.cssText = "flex: none; width: 44px; min-width: 0; white-space: nowrap";
            button.lastChild.data = "Far too long a label";
        }"""
    )
    assert overflow_on(laptop) == ['"Far too long a label" leaves button#hint']


def test_every_page_as_a_newcomer_finds_it(visitor, measure):
    page = visitor()
    visit(page, measure, *offline_pages(), "/accounts/login/", "/accounts/signup/", "/nowhere/")
    page.locator("#site-menu-button").click()
    measure(page, "the site's menu")


def test_pipes_from_its_menu_to_the_tables(visitor, measure):
    page = visitor()
    page.goto("/pipes/")
    for mode in ("flow", "custom"):
        page.locator(f"#menu [value={mode}]").check()
        measure(page, f"the menu of {mode}")
    open_dialog(page, measure, "#bring")
    page.locator("#menu [name=mode][value=wrap]").check()
    part(page, "open-grids").click()
    measure(page, "the grids")
    page.locator("#menu [name=grid]").last.check()
    page.reload()
    start(page, "/pipes/", mode="classic", size=12)
    click(page, 0)
    measure(page, "a big board")
    open_dialog(page, measure, "#open-tools")
    open_dialog(page, measure, "[data-controls]")
    visit(page, measure, "/pipes/", "/")

    page = visitor()
    start_run(page, "/pipes/", size=4)
    solve(page, "classic")
    # A name that is on the table already would be questioned.
    initial = page.locator("html").get_attribute("lang")[0]
    page.locator("#entry [name=name]").fill(LONG_NAME[:-1] + initial)
    measure(page, "a result")
    page.locator("#entry > button").click()
    expect(page.locator(".ranks")).to_be_visible()
    measure(page, "a ranked result")
    open_dialog(page, measure, "[data-challenge]")
    visit(page, measure, "/profile/", "/leaderboard/?table=classic-4")


def test_the_other_games(visitor, measure):
    page = visitor()
    start(page, "/rush/")
    measure(page, "Pipe Rush")
    page.locator("#end").click()
    page.locator("#end-sure").click()
    expect(page.locator("#result")).to_be_visible()
    measure(page, "Pipe Rush's result")
    page.goto("/connect/?size=4&seed=11")
    await_play(page)
    solve_board(page, "connect")
    expect(page.locator("#result")).to_be_visible()
    measure(page, "Pipe Connect's result")
    page.goto("/journey/play/")
    page.locator("#start").click()
    await_play(page)
    solve_board(page, "journey")
    expect(page.locator("#next-level")).to_be_visible()
    measure(page, "a level's result")
    page.goto("/daily/")
    page.locator("#menu [data-calendar]").click()
    expect(page.locator(".calendar td a").first).to_be_visible()
    measure(page, "the calendar")


def test_watching_and_racing(site, visitor, measure):
    page = visitor()
    for game in ("rush", "pipes"):
        run = entered_run(site, game, LONG_NAME)["id"]
        visit(page, measure, f"/runs/{run}/", f"/race/{game}/?run={run}")
        page.locator("#start").click()
        await_play(page)
        measure(page, f"a race of {game}")


def test_a_room_and_its_projector(visitor, measure):
    host, friend = visitor(), visitor()
    code = make_room(host, LONG_NAME)
    visit(friend, measure, f"/room/{code}/")
    join(friend, code, "Bo")
    measure(host, "a lobby")
    open_dialog(host, measure, "[data-part=change-game]")
    start_round(host, friend)
    measure(host, "a round")
    finish(host)
    finish(friend)
    expect(part(host, "gallery-controls")).to_be_visible()
    measure(host, "a round's results")
    open_person(host, "Bo")
    measure(host, "a player's card")
    visit(friend, measure, f"/room/{code}/projector/")


def test_an_account_and_its_group(device, visitor, measure):
    english = device()
    sign_up(english, new_name())
    page = visitor()
    page.context.add_cookies(english.context.cookies())
    visit(page, measure, "/profile/", *(f"/accounts/{name}" for name in ACCOUNT_PAGES), "/groups/")
    page.locator("main form [name=name]").fill("Mrs Wellington's year seven")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"/groups/\w+/"))
    visit(page, measure, page.url)
