from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, moves_of, saved, start, turns_left
from tests.browser.saves.devices import api, carry_on, expect_moves, put_down

# Hundreds of real presses would take minutes, so the page is sent them in one go.
TURN_CELLS = """(cells) => {
    for (const index of cells) {
        const cell = document.querySelector(`#stage [data-cell="${index}"]`);
        cell.focus();
        cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
}"""
DEAL_A_PAST_WEEK = """
from daily.days import last_closed_day
from daily.definition import GIANT
from daily.puzzles import board_of
print(last_closed_day(GIANT), board_of(last_closed_day(GIANT), GIANT))
"""


def test_a_giant_goes_on_across_a_reload_a_daily_and_a_second_device(phone, laptop):
    name = new_name()
    sign_up(phone, name)
    phone.goto("/")
    phone.get_by_role("link", name="This week's giant").tap()
    start(phone, "/giant/")
    phone.evaluate(TURN_CELLS, turns_left(phone, "giant")[:3])
    start(phone, "/daily/")
    phone.goto("/giant/")
    expect(phone.locator("#cover")).to_contain_text("3 turns")
    expect(phone.locator("#cover")).to_contain_text("still ranks")
    carry_on(phone)
    phone.evaluate(TURN_CELLS, turns_left(phone, "giant")[:2])
    put_down(phone)

    sign_in(laptop, name)
    laptop.emulate_media(reduced_motion="reduce")
    laptop.goto("/giant/")
    expect_moves(laptop, "giant", moves_of(phone, "giant"))
    carry_on(laptop)
    laptop.evaluate(TURN_CELLS, turns_left(laptop, "giant"))
    expect(laptop.locator("#current-streak")).to_have_text("1 week")
    run = api(laptop, f"runs/{saved(laptop, 'giant')['run']}/")
    assert (run["status"], run["marked"], run["secret"]) == ("verified", True, True)
    assert api(laptop, "daily/")["attempt"]["state"] == "playing"
    assert_accessible(laptop)
    phone.goto("/")
    expect(phone.locator("#giant")).to_contain_text("Done in")


def test_a_past_giant_is_practised_from_the_archive_and_from_its_table(site, laptop):
    monday, board = site.python(DEAL_A_PAST_WEEK).split()
    laptop.goto("/giant/")
    button(laptop, "Archive").click()
    week = laptop.locator("#calendar li").filter(has_text="Practise")
    expect(week).to_contain_text("Not played")
    assert_accessible(laptop)
    week.get_by_role("link", name="Table").click()
    expect(laptop.locator("#table-title")).to_contain_text(f"Giant {monday}")
    laptop.get_by_role("link", name="Play this game").click()
    button(laptop, "Start").click()
    await_play(laptop)
    practice = saved(laptop, "giant-practice")
    assert (practice["replay"]["board"], practice["run"]) == (board, None)
    assert api(laptop, "giant/")["attempt"] is None
