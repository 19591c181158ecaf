import pytest
from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.playing import button, hide_tab
from tests.browser.touch import Finger
from tests.browser.watch.watching import (
    await_viewer,
    check_in_view,
    clock_words,
    entered_run,
    expect_heading,
    figure,
    packed,
    picture,
)

CONNECT = {"version": 1, "game": "connect", "board": "3x3:9d8a6cc41", "moves": [[9, "cw", 0]]}
RUSH = {"version": 1, "game": "rush", "mode": "classic", "seed": 7, "moves": [[9, "end"]]}

ADD_VIEWER = """async (replay) => {
    const markup = await (await fetch(location.pathname)).text();
    const page = new DOMParser().parseFromString(markup, "text/html");
    const element = document.body.appendChild(page.querySelector(".viewer"));
    const site = document.querySelector("script[src$='pages/site.js']").src;
    const { mountViewer } = await import(new URL("../features/watch/viewer.js", site));
    await mountViewer(element, replay);
}"""


@pytest.mark.parametrize("game", ["rush", "pipes", "flow"])
def test_a_table_row_plays_to_its_recorded_outcome(site, phone, game):
    run = entered_run(site, game, f"<i>{game}")
    outcome, moves = run["outcome"], len(run["replay"]["moves"])
    phone.goto(f"/leaderboard/?table={run['table']}")
    phone.locator(f'a[href="/runs/{run["id"]}/"]').first.tap()
    phone.get_by_label("Speed").select_option("4")
    await_viewer(phone, "ended")
    expect(phone.locator(".caption-player")).to_have_text(f"<i>{game}")
    expect(phone.locator("#verdict")).to_contain_text("Verified")
    expect(figure(phone, "Time")).to_have_text(clock_words(outcome["time"]))
    expect(figure(phone, "Move")).to_have_text(f"{moves}/{moves}")
    if game == "rush":
        expect(figure(phone, "Score")).to_have_text(str(outcome["score"]))
    else:
        expect(figure(phone, "Turns")).to_have_text(str(outcome["turns"]))
        expect(figure(phone, "Joined")).to_have_text("16/16")

    expect(phone.locator(".viewer-play path:visible")).to_have_count(1)
    first = picture(phone)
    button(phone, "To the start").tap()
    assert picture(phone) != first
    button(phone, "Play").tap()
    await_viewer(phone, "ended")
    assert picture(phone) == first
    parts = (".caption", ".viewer-scrubber", ".viewer-buttons", ".run-actions")
    check_in_view(phone, ".viewer-board", *parts)


def test_by_keyboard_and_screen_reader(site, device):
    run = entered_run(site, "pipes", gap=40)
    moves = run["replay"]["moves"]
    page = device(reduced_motion="reduce")
    page.clock.install()
    page.goto(f"/runs/{run['id']}/")
    await_viewer(page, "paused")
    press, speech = page.keyboard.press, page.locator(".viewer-speech")

    press(".")
    row, column = divmod(moves[0][2], 4)
    expect(speech).to_contain_text(f"Move 1, turn at row {row + 1}, column {column + 1}: ")
    stepped = picture(page)
    tile = speech.text_content().split(": ")[1].rstrip(".")
    label = f"Row {row + 1}, column {column + 1}: {tile}"
    expect(page.get_by_role("gridcell", name=label, exact=True)).to_be_attached()
    for key in ("End", "Home", ".", ".", ","):
        press(key)
    expect(figure(page, "Time")).to_have_text(clock_words(moves[0][0]))
    assert picture(page) == stepped

    press("ArrowRight")
    assert int(page.get_by_role("slider").input_value()) > moves[0][0]
    press("-")
    expect(page.get_by_label("Speed")).to_have_value("0.5")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for key in ("Home", "Space"):
        press(key)
    page.clock.run_for(300)
    hide_tab(page)
    await_viewer(page, "paused")
    expect(figure(page, "Time")).to_have_text("0:00.150")
    page.clock.resume()
    press("End")
    expect(speech).to_contain_text(f"The end: {clock_words(run['outcome']['time'])}")
    assert_accessible(page)


def test_a_finger_drags_the_slider(site, device):
    run = entered_run(site, "rush")
    page = device(has_touch=True, reduced_motion="reduce")
    page.goto(f"/runs/{run['id']}/")
    await_viewer(page, "paused")
    expect(page.locator(".viewer-levels span")).to_have_text(["1"])
    box, finger = page.get_by_role("slider").bounding_box(), Finger(page)
    height = box["y"] + box["height"] / 2
    finger.down((box["x"] + 10, height))
    for part in (0.2, 0.6, 1):
        finger.move((box["x"] + part * box["width"], height))
    finger.up()
    await_viewer(page, "ended")
    expect(figure(page, "Score")).to_have_text("100")


def test_two_viewers_on_a_page_keep_apart(device):
    page = device(reduced_motion="reduce")
    page.goto(f"/runs/link/#{packed(CONNECT)}")
    await_viewer(page, "paused")
    page.evaluate(ADD_VIEWER, RUSH)
    first, second = page.locator(".viewer").all()
    button(second, "Next move").press("End")
    expect(second.locator(".viewer-speech")).to_have_text("The end: 0 points, 0 levels cleared.")
    expect(second.get_by_role("gridcell")).to_have_count(70)
    expect(first).to_have_attribute("data-state", "paused")
    expect(figure(first, "Turns")).to_have_text("0")
    expect(first.get_by_role("gridcell")).to_have_count(9)


def test_a_game_by_newer_rules_is_refused_by_name(laptop):
    laptop.goto(f"/runs/link/#{packed({**RUSH, 'version': 2})}")
    expect_heading(laptop, "This game has newer rules than this page")
    expect(laptop.get_by_text("version 2 of rush")).to_be_visible()
