"""Sprint, through the real server and worker."""

from playwright.sync_api import expect

from games.rules.board import format_board
from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, cell, enter, game_of, saved, start, tap
from tests.browser.rooms.party import choose, join, make_room, part, slot_of, start_round
from tests.browser.rush_clock import open_frozen
from tests.plays import solving_moves


def solve_next(page, slot="sprint"):
    game = game_of(page, slot)
    expect(page.locator("#stage [data-cell]")).to_have_count(game.cells)
    for _, _, index in solving_moves({"board": format_board(game.puzzle.board)}):
        tap(page, index) if page.viewport_size["width"] < 500 else cell(page, index).click()
    expect(page.locator("#count")).to_have_text(str(game.score + 1))


def end(page):
    button(page, "End game").click()
    button(page, "End it").click()


def test_a_sprint_grows_outlives_a_reload_and_is_ranked_watched_and_raced(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Sprint").click()
    start(phone, "/play/sprint/")
    for _ in range(3):
        solve_next(phone)
    expect(phone.get_by_role("gridcell")).to_have_count(16)
    phone.reload()
    await_play(phone)
    button(phone, "Lock").click()
    tap(phone, 15)
    assert cell(phone, 15).get_attribute("aria-label").endswith("locked")
    end(phone)
    expect(phone.locator("#result-figure")).to_have_text("3 boards")
    enter(phone, "Sprinter", "FR")
    assert_accessible(phone)
    run = saved(phone, "sprint")["run"]
    last_solve = phone.locator("#result-detail").inner_text().removeprefix("last solve at ")

    phone.locator(".ranks a").first.click()
    expect(phone.locator("caption").first).to_contain_text("Sprint")
    expect(phone.locator("tr.mine")).to_contain_text(last_solve)
    phone.locator("tr.mine").get_by_role("link", name="3").click()
    expect(phone.get_by_role("gridcell")).to_have_count(9)
    phone.get_by_role("slider").press("End")
    expect(phone.get_by_role("gridcell")).to_have_count(16)

    phone.goto(f"/race/sprint/?run={run}")
    phone.locator(".card [data-starts-race]:visible").click()
    await_play(phone)
    button(phone, "End game").click()
    expect(phone.locator("#result-title")).to_have_text("You lost by 3 boards")


def test_the_clock_counts_down_to_the_end(laptop):
    open_frozen(laptop, "/play/sprint/")
    start(laptop, "/play/sprint/")
    expect(laptop.locator("#time")).to_have_text("3:00")
    laptop.clock.fast_forward(179_000)
    expect(laptop.locator("#time")).to_have_text("0:01")
    laptop.clock.fast_forward(1_000)
    laptop.clock.resume()
    expect(laptop.locator("#result-title")).to_have_text("Time is up")
    expect(laptop.locator("#time")).to_have_text("0:00")


def test_in_a_room_the_earlier_solve_wins_a_tie(laptop, phone):
    code = make_room(laptop, "Later")
    join(phone, code, "Sooner")
    choose(laptop, mode="sprint")
    start_round(laptop, phone)
    for page in (phone, laptop):
        solve_next(page, slot_of(page))
    for page in (laptop, phone):
        end(page)
    rows = part(laptop, "places").locator("tbody tr")
    expect(rows.locator("bdi")).to_have_text(["Sooner", "Later"])
    expect(rows.locator(".place")).to_have_text(["1", "2"])
    expect(rows.first).to_contain_text("1 in 0:")
