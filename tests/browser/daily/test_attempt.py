import re

from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.daily.playing import solve, today
from tests.browser.playing import (
    await_play,
    button,
    cell,
    click,
    enter,
    hide_tab,
    moves_of,
    saved,
    start,
    tap,
    turns_left,
)
from tests.browser.sockets import block_sockets


def expect_cover(page):
    expect(page.locator("#cover")).to_be_visible()
    expect(page.locator("#stage > canvas")).to_be_hidden()
    expect(cell(page, 0)).to_be_hidden()


def carry_on(page):
    button(page, "Carry on").click()
    await_play(page)


def leave_with_moves_sent(page):
    with page.expect_response("**/moves/"):
        hide_tab(page)


def test_start_leave_come_back_solve_and_share(device):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    expect(page.locator("#today-news")).to_contain_text("Not played yet")
    page.get_by_role("link", name="Today's puzzle").click()
    expect(page.locator("#menu")).to_contain_text(re.compile(r"Next puzzle in \d+:\d\d:\d\d"))
    assert today(page)["attempt"] is None
    assert_accessible(page)

    start(page, "/daily/")
    expect(button(page, "Hint")).to_have_count(0)
    expect(page.locator("#game")).to_have_attribute("data-equipped", "")
    button(page, "Tools").click()
    expect(button(page, "Mark edges")).to_be_visible()
    expect(button(page, "Copy this board")).to_be_hidden()
    button(page, "Close").click()
    cell(page, 0).press("h")
    first = turns_left(page, "daily")[0]
    click(page, first)
    page.goto("/")
    expect(page.locator("#today-news")).to_contain_text("Your attempt is waiting")
    held = saved(page, "daily")["clock"]
    page.goto("/daily/")
    expect_cover(page)
    assert (moves_of(page, "daily"), saved(page, "daily")["clock"]) == ([("cw", first)], held)

    carry_on(page)
    solve(page)
    enter(page, new_name(), "NO")
    expect(page.locator("#standing")).to_contain_text(re.compile(r"#\d+ World.*#\d+ Norway"))
    expect(page.locator("#standing")).to_contain_text("paused or offline")
    expect(page.get_by_role("img", name=re.compile("Players by time.*where yours"))).to_be_visible()
    for figure in ("#current-streak", "#longest-streak"):
        expect(page.locator(figure)).to_have_text("1 day")
    attempt = today(page)["attempt"]
    run = page.request.get(f"/api/v1/runs/{attempt['run']}/").json()
    assert saved(page, "daily")["clock"] == run["outcome"]["time"]
    assert attempt["time"] == run["ranked_time"]
    assert_accessible(page)

    button(page, "Share").click()
    expect(page.locator("#share-news")).to_have_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"Pipeyard daily, .+\n🚰 Solved in \d:\d\d.*\n{page.url}", text)

    page.reload()
    expect(page.locator("#histogram .own")).to_be_visible()
    page.goto("/")
    expect(page.locator("#today-news")).to_contain_text("Done in")


def test_another_board_forfeits_only_after_a_question(phone, laptop):
    name = new_name()
    sign_up(phone, name)
    sign_in(laptop, name)
    # This page is open before there is any attempt to know of.
    laptop.goto("/pipes/")
    start(phone, "/daily/")
    leave_with_moves_sent(phone)

    laptop.locator("#start").click()
    expect(laptop.get_by_role("link", name="Finish it first")).to_have_attribute("href", "/daily/")
    expect(button(laptop, "Cancel")).to_be_focused()
    assert_accessible(laptop)
    button(laptop, "Cancel").click()
    expect(laptop.locator("#game")).not_to_have_attribute("aria-busy", "true")
    assert (today(laptop)["attempt"]["state"], saved(laptop, "classic")) == ("playing", None)

    laptop.locator("#start").click()
    button(laptop, "Give it up and start").click()
    await_play(laptop)
    assert saved(laptop, "classic")["run"]

    hide_tab(phone, False)
    expect(phone.locator("#menu")).to_contain_text("Not solved today")
    expect(phone.locator("#menu")).to_contain_text("You started another Pipes board")
    expect(button(phone, "Start")).to_be_hidden()


def test_a_laptop_finishes_while_the_phone_holds_unsent_moves(phone, laptop):
    name = new_name()
    sign_up(phone, name)
    start(phone, "/daily/")
    sent, *_, unsent = turns_left(phone, "daily")
    tap(phone, sent)
    leave_with_moves_sent(phone)
    phone.context.set_offline(True)
    hide_tab(phone, False)
    carry_on(phone)
    tap(phone, unsent)
    hide_tab(phone)

    sign_in(laptop, name)
    laptop.goto("/daily/")
    expect_cover(laptop)
    assert moves_of(laptop, "daily") == [("cw", sent)]
    carry_on(laptop)
    solve(laptop)
    expect(laptop.locator("#current-streak")).to_have_text("1 day")
    time, log = laptop.locator("#result-figure").inner_text(), moves_of(laptop, "daily")

    phone.context.set_offline(False)
    hide_tab(phone, False)
    branches = phone.get_by_role("dialog", name="Which game goes on?").locator("section")
    expect(branches.filter(has_text="This device")).to_contain_text("not ranked")
    branches.filter(has_text="Finished").get_by_role("button").click()
    expect(phone.locator("#result-figure")).to_have_text(time)
    expect(phone.locator("#current-streak")).to_have_text("1 day")
    run = phone.request.get(f"/api/v1/runs/{today(phone)['attempt']['run']}/").json()
    assert (run["status"], run["marked"]) == ("verified", True)
    assert [tuple(move[1:]) for move in run["replay"]["moves"]] == log


def test_an_attempt_goes_on_from_its_log_where_nothing_is_saved(laptop, device):
    start(laptop, "/daily/")
    click(laptop, 7)
    leave_with_moves_sent(laptop)
    bare = device(storage_state={"cookies": laptop.context.cookies(), "origins": []})
    bare.goto("/daily/")
    expect_cover(bare)
    assert moves_of(bare, "daily") == [("cw", 7)]


def test_an_attempt_reopens_and_is_finished_without_the_api(laptop):
    block_sockets(laptop)
    laptop.route("**/api/**", lambda route: route.abort())
    laptop.goto("/daily/")
    expect(laptop.locator("#menu")).to_contain_text("The server is out of reach")
    laptop.unroute_all()
    start(laptop, "/daily/")

    laptop.route("**/api/**", lambda route: route.abort())
    laptop.reload()
    carry_on(laptop)
    solve(laptop)
    expect(laptop.locator("#standing")).to_contain_text("You are offline")
    laptop.unroute_all()
    expect(laptop.locator("#current-streak")).to_have_text("1 day")
