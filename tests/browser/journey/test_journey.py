import re

from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, click, moves_of, solve_board, tap, type_on
from tests.browser.saves.devices import api
from tests.journey.travelling import taps_for
from tests.site import wait_for


def await_level(page, number):
    expect(page.locator("#level")).to_have_text(str(number))
    await_play(page)


def win(page, number, stars, press=tap):
    await_level(page, number)
    solve_board(page, "journey", press)
    expect(page.locator("#result-title")).to_have_text(f"Level {number} solved")
    expect(page.locator("#result-figure")).to_have_text(f"{stars} of 3 stars")


def go_on(page):
    page.locator("#next-level").click()


def stop(page, words):
    return page.get_by_role("link", name=words)


def tab_to(page, target, key="Tab"):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} does not reach {target}")


def test_a_newcomer_plays_a_chapter_and_takes_it_to_an_account(phone, laptop):
    phone.emulate_media(reduced_motion="reduce")
    phone.goto("/")
    phone.locator("main a:visible").first.click()
    expect(phone.locator("#menu")).to_contain_text("until every pipe is joined")
    assert_accessible(phone)
    button(phone, "Start").click()
    expect(phone.locator("#advice")).to_contain_text("No pipe can point at a wall")
    assert_accessible(phone)
    win(phone, 1, stars=3)
    assert_accessible(phone)
    go_on(phone)

    await_level(phone, 2)
    button(phone, "Hint").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Give up a star for a hint?")
    button(phone, "Cancel").click()
    assert moves_of(phone, "journey") == []
    button(phone, "Hint").click()
    button(phone, "Give me a hint").click()
    expect(phone.locator("#stars")).to_have_text("2 of 3 stars")
    win(phone, 2, stars=2)
    go_on(phone)

    await_level(phone, 3)
    tap(phone, 0)
    button(phone, "Undo").click()
    phone.reload()
    await_level(phone, 3)
    assert moves_of(phone, "journey") == [("cw", 0), ("undo",)]
    win(phone, 3, stars=2)
    expect(phone.locator("#awards")).to_contain_text("Over 12 turns")
    go_on(phone)

    await_level(phone, 4)
    button(phone, "Skip").click()
    button(phone, "Skip it").click()
    await_level(phone, 5)
    button(phone, "Skip").click()
    expect(phone.get_by_role("dialog")).to_contain_text("You have skipped level 4")
    button(phone, "Cancel").click()
    phone.context.set_offline(True)
    for number in range(5, 11):
        win(phone, number, stars=3)
        phone.context.set_offline(number < 9)
        go_on(phone)

    expect(phone.locator("#total")).to_have_text("25 of 405 stars")
    expect(stop(phone, "Level 4: skipped")).to_be_attached()
    expect(stop(phone, "Level 11: play it now")).to_be_in_viewport()
    expect(stop(phone, "Level 12")).to_have_count(0)
    assert_accessible(phone)

    name = new_name()
    sign_up(phone, name)
    wait_for(lambda: sum(api(phone, "journey/")["stars"].values()) == 25, seconds=30)
    sign_in(laptop, name)
    laptop.goto("/")
    expect(laptop.locator("#journey")).to_contain_text("On to level 11")
    laptop.goto("/journey/play/?level=40")
    await_level(laptop, 11)
    expect(laptop.locator("#note")).to_contain_text("not reached")
    laptop.goto("/profile/")
    expect(laptop.get_by_role("rowheader", name="Journey, level 10")).to_be_visible()


def test_the_journey_can_be_played_by_keyboard_alone(laptop):
    laptop.emulate_media(reduced_motion="reduce")
    laptop.goto("/journey/")
    tab_to(laptop, stop(laptop, "Level 1: play it now"))
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#menu")).to_be_focused()
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#advice")).to_contain_text(re.compile(r"Marked: row \d, column \d\."))
    win(laptop, 1, stars=3, press=type_on)
    expect(laptop.locator("#game")).not_to_have_attribute("data-deaf", "")
    laptop.keyboard.press("Enter")

    await_level(laptop, 2)
    tab_to(laptop, button(laptop, "Skip"))
    laptop.keyboard.press("Enter")
    tab_to(laptop, button(laptop, "Skip it"), key="Shift+Tab")
    laptop.keyboard.press("Enter")
    await_level(laptop, 3)
    expect(laptop.locator("#stage [data-cell]:focus")).to_be_attached()
    laptop.keyboard.press("h")
    tab_to(laptop, button(laptop, "Give me a hint"), key="Shift+Tab")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#advice")).to_contain_text("Look at the marked tile")
    win(laptop, 3, stars=2, press=type_on)


def test_a_newcomer_to_the_daily_is_offered_the_lesson_first(laptop):
    laptop.goto("/daily/")
    button(laptop, "One-minute lesson").click()
    expect(laptop.locator("#advice")).to_contain_text("1 of 5")
    for index in taps_for(1):
        click(laptop, index)
    button(laptop, "Skip the lesson").click()
    expect(laptop.locator("#start")).to_be_visible()
    expect(laptop.locator("#lesson-offer")).to_be_hidden()
    assert api(laptop, "daily/")["attempt"] is None
