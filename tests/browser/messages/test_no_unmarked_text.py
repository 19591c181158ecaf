"""A tour of what players see. Hidden parts of a page are read too, so most need only be opened."""

import secrets
import time

from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from playwright.sync_api import expect

from frontend.offline import offline_pages
from tests.browser.accounts.flows import PASSWORD, email_of, mailed, sign_in
from tests.browser.chromium import LAPTOP
from tests.browser.daily.playing import solve
from tests.browser.playing import (
    SET_PREFERENCE,
    await_play,
    button,
    cell,
    click,
    enter,
    hide_tab,
    open_board,
    open_import,
    solve_board,
    start,
)
from tests.browser.saves.devices import put_down, turn
from tests.browser.watch.watching import entered_run, start_run
from tests.messages.made_up import CLOSE, OPEN

CLIPBOARD = ["clipboard-read", "clipboard-write"]
OPEN_TO_ALL = [
    "/nowhere/",
    "/runs/missing/",
    *(f"/accounts/{page}/" for page in ["login", "signup", "delete", "inactive", "github/login"]),
    *(f"/accounts/password/reset/{page}" for page in ["", "done/", "key/done/", "key/1-a/"]),
    "/accounts/confirm-email/old/",
    "/accounts/3rdparty/login/cancelled/",
    "/accounts/3rdparty/login/error/",
]
OF_AN_ACCOUNT = ["", "email/", "password/change/", "sessions/", "3rdparty/", "2fa/", "logout/"]


def new_name():
    return f"Ада {secrets.randbelow(10**9)}"


def in_latin(name):
    return name.replace("Ада", "Ada")


def press(page, *names):
    for name in names:
        button(page, name).last.click()


def await_text(page, selector, words=None):
    if words:
        expect(page.locator(selector)).to_contain_text(words)
    else:
        expect(page.locator(selector)).not_to_be_empty()


def visit(page, *addresses):
    for address in addresses:
        page.goto(address)
        # Scripts fill a page in after it has loaded.
        page.wait_for_load_state("networkidle")


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Email").fill(email_of(in_latin(name)))
    page.get_by_label("Password").fill("1")
    press(page, "Sign up")
    await_text(page, ".error")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    page.wait_for_url("/profile/")


def test_english_is_noticed_wherever_it_is(laptop, unmarked):
    laptop.goto("/privacy/")
    laptop.evaluate(
        """() => {
            const translated = document.querySelector("h1").textContent;
            document.querySelector("#speech").append("Spoken", translated);
            document.querySelector("h1").ariaLabel = "Heard";
            document.querySelector("h2").title = new Intl.DateTimeFormat("en", { month: "long" })
                .format(new Date(2027, 4, 9));
        }"""
    )
    laptop.evaluate("0")
    assert {*unmarked} == {"Spoken", "Heard", "May"}
    unmarked.clear()


def test_every_page_as_a_newcomer_finds_it(laptop):
    visit(laptop, *offline_pages())
    for address in OPEN_TO_ALL:
        laptop.goto(address)


def test_pipes_from_its_menu_to_the_tables(laptop):
    page = laptop
    start_run(page, "/pipes/", size=4)
    solve(page, "classic")
    page.get_by_label("Name", exact=True).fill("Я")
    press(page, "Enter score")
    await_text(page, "#entry", "characters")
    enter(page, new_name(), "NO")
    press(page, "Show me how", "Next", "Next", "Next", "Done")
    visit(page, "/", "/profile/", "/leaderboard/?table=classic-4")


def test_hints_tools_and_other_boards(device):
    page = device(LAPTOP, permissions=CLIPBOARD)
    start_run(page, "/pipes/", mode="wrap")
    cell(page, 3).click(button="middle")
    press(page, "Hint", "Give me a hint", "Why?", "Do it", "Hint", "Why?")
    for tool in ["Set a checkpoint", "Mark edges", "Tap for half turns", "Shift the view"]:
        press(page, "Tools", tool)
        click(page, 7)
    for key in ["d", "u", "r", "b", "k", "Enter"]:
        cell(page, 0).press(key)
    press(page, "Tools", "Copy this board", "Copy link")
    await_text(page, "#copy-news")
    page.keyboard.press("Escape")
    hide_tab(page)

    page = device(LAPTOP)
    open_import(page)
    page.locator("#import-text").fill("3x3:1")
    press(page, "Play it")
    expect(page.locator("#import [role=alert], #import [role=status]")).not_to_be_empty()
    page.keyboard.press("Escape")
    open_board(page, "7x7w:94831e362627bee472e5133ceba4131bea87bc87491563433")


def test_the_lesson(laptop):
    laptop.goto("/pipes/")
    press(laptop, "One-minute lesson")
    await_text(laptop, "#advice")
    turn(laptop, 0, 1, 2)
    press(laptop, "Skip the lesson")


def test_games_with_liquid(laptop):
    laptop.clock.install()
    start(laptop, "/pipes/", mode="flow")
    click(laptop, 0)
    laptop.clock.fast_forward(300_000)
    await_text(laptop, "#result-title")
    start(laptop, "/rush/")
    turn(laptop, 0, 1, 2)
    laptop.keyboard.press("f")
    laptop.clock.fast_forward(60_000)
    expect(laptop.locator("#result")).to_be_visible()
    visit(laptop, "/profile/")


def test_arcade_with_its_guide_and_practice(laptop):
    laptop.clock.install()
    laptop.goto("/rush/?mode=arcade")
    laptop.evaluate(SET_PREFERENCE, ["rush-level-arcade", "9"])
    laptop.locator("#start").click()
    press(laptop, "Skip")
    expect(laptop.locator("#level")).to_have_text("1")
    laptop.keyboard.press("h")
    laptop.keyboard.press("f")
    press(laptop, "Menu")
    laptop.locator('[data-part="practise"]').click()
    press(laptop, "Start practice")
    await_play(laptop)
    laptop.keyboard.press("p")


def test_pipe_connect_offline(laptop):
    visit(laptop, "/connect/?size=1", "/connect/?size=4&seed=11")
    press(laptop, "Hint")
    await_text(laptop, "#note")
    laptop.context.set_offline(True)
    solve_board(laptop, "connect")
    expect(laptop.locator("#result")).to_be_visible()


def test_the_daily(device):
    page = device(LAPTOP, permissions=CLIPBOARD)
    start_run(page, "/daily/")
    visit(page, "/", "/pipes/")
    page.locator("#start").click()
    press(page, "Cancel")
    page.goto("/daily/")
    press(page, "Carry on")
    await_play(page)
    solve(page)
    enter(page, new_name(), "NO")
    page.get_by_role("button", name="Share").first.click()
    visit(page, "/daily/", "/")


def test_watching_racing_and_reporting(site, laptop):
    page = laptop
    page.clock.install()
    for game in ("rush", "pipes"):
        run = entered_run(site, game, new_name())
        visit(page, f"/runs/{run['id']}/")
        for key in [".", ".", "n", "End", ","]:
            page.keyboard.press(key)
        press(page, "Share")
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Report").first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Race this").click()
        press(page, "Start the race")
        await_play(page)
        page.clock.fast_forward(300_000)
        for _, _, index in run["replay"]["moves"] if game == "pipes" else []:
            click(page, index)
        expect(page.locator("#result")).to_be_visible()
    visit(page, "/leaderboard/?period=week", "/groups/", "/player/?name=nobody")


def test_an_account_and_its_second_factor(site, laptop):
    page, name = laptop, new_name()
    sign_up(page, name)
    visit(page, "/profile/")
    for address in [*OF_AN_ACCOUNT, "delete/", "reauthenticate/"]:
        page.goto(f"/accounts/{address}")
    page.goto(mailed(site, in_latin(name), "Verify"))
    press(page, "Yes, verify it")
    page.goto("/accounts/2fa/totp/activate/")
    page.get_by_role("link", name="Send me a sign-in code").click()
    press(page, "Send the code")
    await_text(page, "main", "just sent")
    page.goto("/accounts/reauthenticate/?next=/accounts/2fa/totp/activate/")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Confirm")
    secret = page.locator("#authenticator_secret").inner_text().strip(OPEN + CLOSE)
    code = format_hotp_value(hotp_value(secret, int(time.time()) // 30))
    page.get_by_label("Authenticator code").fill(code)
    press(page, "Turn it on")
    await_text(page, ".codes")
    for address in ["", "recovery-codes/generate/", "totp/deactivate/", "reauthenticate/"]:
        page.goto(f"/accounts/2fa/{address}")
    page.context.clear_cookies()
    page.goto("/accounts/login/")
    for password in ["wrong", PASSWORD]:
        page.get_by_label("Name or email").fill(name)
        page.get_by_label("Password").fill(password)
        press(page, "Sign in")
    await_text(page, "h1", "Enter your code")


def test_a_choice_between_two_devices(device):
    first, second, name = device(LAPTOP), device(LAPTOP), new_name()
    sign_up(first, name)
    start_run(first, "/pipes/", size=4)
    turn(first, 0)
    put_down(first)
    start_run(second, "/pipes/", size=5)
    turn(second, 1)
    sign_in(second, name)
    second.goto("/pipes/")
    expect(second.locator("#choice canvas")).to_have_count(2)
