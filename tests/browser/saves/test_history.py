"""What was played offline or on another device, as the profile and the replay show it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_in, sign_up
from tests.browser.daily.playing import solve
from tests.browser.playing import (
    button,
    click,
    hide_tab,
    open_board,
    pipeline,
    saved,
    solve_board,
    start,
)
from tests.browser.saves.devices import (
    api,
    carry_on,
    expect_moves,
    expect_saved,
    keep,
    pick_up,
    put_down,
    turn,
    turns,
)
from tests.browser.sockets import block_sockets
from tests.waiting import wait_for

CLOSE_RUN = """
from django.utils import timezone
from games.models import Run
from games.runs import end_run

end_run(Run.objects.get(id="{run}"), timezone.now())
"""


@pytest.fixture
def pair(device):
    first, second, name = device(), device(), new_name()
    sign_up(first, name)
    sign_in(second, name)
    return first, second


def results(page):
    page.goto("/profile/")
    return page.locator("#history-rows td:first-of-type")


def watch_latest(page):
    page.locator("#history-rows").get_by_role("link", name="Watch").first.click()


def test_a_guests_game_that_ended_offline_keeps_its_points_after_the_run_closed(site, laptop):
    block_sockets(laptop)
    start(laptop, "/rush/")
    save = saved(laptop, "rush")
    laptop.route("**/api/**", lambda route: route.abort())
    for index in pipeline(save["replay"], 3):
        click(laptop, index)
    laptop.keyboard.press("f")
    button(laptop, "Speed up").click()
    expect(laptop.locator("#result")).to_be_visible()
    score = laptop.locator("#result-figure").inner_text()
    site.python(CLOSE_RUN.format(run=save["run"]))
    wait_for(lambda: api(laptop, f"runs/{save['run']}/")["outcome"])
    assert int(score) > api(laptop, f"runs/{save['run']}/")["outcome"]["score"]
    laptop.unroute_all()

    expect(results(laptop)).to_have_text([score])
    wait_for(lambda: api(laptop, "history/")["games"])
    laptop.evaluate("localStorage.clear()")
    watch_latest(laptop)
    expect(laptop.locator(".caption-figure")).to_contain_text(score)
    expect(laptop.locator("#verdict")).to_contain_text("Not ranked")


def test_connect_reaches_the_other_device_and_a_restored_hinted_board_does_not_count(pair):
    first, second = pair
    first.goto("/connect/?size=4&seed=1")
    turn(first, 0)
    put_down(first)
    second.goto("/connect/")
    expect_moves(second, "connect", turns(0))
    solve_board(second, "connect")
    expect(second.locator("#result")).to_be_visible()
    figure = second.locator("#result-figure").inner_text()
    expect_saved(second, "Synced")
    expect(results(first)).to_have_text([figure])
    watch_latest(first)
    expect(first.locator(".caption-figure")).to_have_text(figure)

    second.goto("/connect/?size=5&seed=2")
    turn(second, 0)
    second.goto("/connect/?size=5&seed=3")
    second.goto("/connect/?size=5&seed=2")
    button(second, "Hint").click()
    button(second, "Restore another game").click()
    keep(second, "This device, earlier")
    expect(second.locator("#note")).to_contain_text("A hint was used")
    solve_board(second, "connect")
    expect(second.locator("#result")).to_be_visible()
    expect(second.locator("#best")).to_have_text("–")
    expect_saved(second, "Synced")
    expect(results(first).first).to_have_text("Hinted")
    assert list(api(first, "saves/")["bests"]) == ["connect-4"]


def test_a_daily_solved_on_the_board_that_parted_keeps_the_streak_everywhere(pair):
    first, second = pair
    start(first, "/daily/")
    turn(first, 0)
    put_down(first)
    second.goto("/daily/")
    expect_moves(second, "daily", turns(0))
    expect_saved(second, "Synced")
    second.context.set_offline(True)
    carry_on(second)
    turn(second, 2)
    pick_up(first)
    carry_on(first)
    turn(first, 1)
    put_down(first)

    second.context.set_offline(False)
    keep(second, re.compile("^This device$"))
    expect_saved(second, "Synced")
    first.reload()
    expect_moves(first, "daily", turns(0, 2))
    expect_saved(first, "Synced")
    hide_tab(first)
    carry_on(second)
    solve(second)
    expect(second.locator("#current-streak")).to_have_text("1 day")
    time = second.locator("#result-figure").inner_text()

    expect(first.locator("#choice[open]")).to_have_count(0)
    first.reload()
    expect(first.locator("#result-figure")).to_have_text(time)
    expect(first.locator("#current-streak")).to_have_text("1 day")
    expect(first.locator("#choice[open]")).to_have_count(0)
    expect(results(first)).to_have_text([time])
    watch_latest(first)
    expect(first.locator(".caption-figure")).to_have_text(time)


def test_a_pasted_board_is_in_the_history_and_sets_no_best(laptop):
    open_board(laptop, "3x3:9d8a6cc41")
    solve_board(laptop, "custom")
    expect(laptop.locator("#result")).to_be_visible()
    expect(results(laptop)).to_be_visible()
    expect(laptop.locator("#best-rows tr")).to_have_count(0)
