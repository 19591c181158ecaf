"""Reports, fair play and the desk, on a site that holds runs which look automatic."""

import pytest
from playwright.sync_api import expect

from tests.browser.accounts.flows import PASSWORD, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import button, start, turns_left
from tests.site import running_site
from tests.web import WebPlayer

PRESS_ALL = """(cells) => cells.forEach((index) => {
    const cell = document.querySelector(`#stage [data-cell="${index}"]`);
    cell.focus();
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
})"""


@pytest.fixture(scope="module")
def site():
    with running_site(PIPEYARD_FAIR_PLAY="1") as site:
        yield site


def test_from_a_report_to_the_changed_table(site, device, laptop, phone):
    suspect = WebPlayer(site.url).play("Suspect")
    WebPlayer(site.url).play("Honest")
    signing_up = device()
    sign_up(signing_up, "Mo")
    site.manage("moderators", "add", "Mo")

    phone.goto("/leaderboard/")
    expect(phone.locator("#rows")).to_contain_text("Suspect")
    expect(phone.locator("#rows button")).to_have_count(0)
    button(phone, "Report a name or a game").tap()
    button(phone, "Report Suspect").tap()
    phone.get_by_label("not played fairly").check()
    phone.get_by_label("Anything to add").fill("Too quick")
    assert_accessible(phone)
    button(phone, "Send report").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("A moderator will look at it")
    button(phone, "Close").tap()
    expect(button(phone, "Report Suspect")).to_be_focused()

    phone.goto(f"/runs/{suspect['id']}/")
    button(phone, "Report Suspect").tap()
    phone.get_by_label("not played fairly").check()
    button(phone, "Send report").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("already reported")

    laptop.goto("/admin/")
    laptop.get_by_label("Name or email").fill("Mo")
    laptop.get_by_label("Password").fill(PASSWORD)
    button(laptop, "Sign in").click()
    assert_accessible(laptop)
    laptop.get_by_role("navigation").get_by_role("link", name="Queue").click()
    expect(laptop.locator("#result_list")).to_contain_text("Run reported ×1")
    assert_accessible(laptop)
    laptop.get_by_role("link", name="Suspect").click()
    expect(laptop.get_by_text("Too quick")).to_be_visible()
    expect(laptop.get_by_role("img", name="Game time against arrival time")).to_be_visible()
    expect(laptop.locator(".viewer")).to_have_attribute("data-state", "paused")
    assert_accessible(laptop)
    button(laptop, "Play").click()
    expect(laptop.locator(".viewer")).to_have_attribute("data-state", "ended")
    expect(laptop.locator(".viewer-figures")).to_contain_text(str(suspect["outcome"]["score"]))

    laptop.get_by_label("Takes the run off the tables").check()
    laptop.get_by_label("Reason").fill("Played by a script")
    button(laptop, "Carry out").click()
    expect(laptop.get_by_text("Hide: 1 done.")).to_be_visible()
    for table in ("/leaderboard/", "/leaderboard/?country=DE"):
        phone.goto(table)
        expect(phone.locator("#rows th")).to_have_text(["Honest"])

    phone.goto(f"/runs/{suspect['id']}/")
    expect(phone.locator("#verdict")).to_contain_text("Not on the tables")

    button(laptop, "Undo").click()
    expect(laptop.get_by_role("heading", name="Undo")).to_be_visible()
    assert_accessible(laptop)
    laptop.get_by_label("Reason").fill("It was fine")
    button(laptop, "Undo").click()
    expect(laptop.locator("#result_list")).to_contain_text("by Mo: It was fine")
    phone.goto("/leaderboard/")
    expect(phone.locator("#rows th")).to_have_text(["Suspect", "Honest"])


def test_a_player_whose_run_is_held_is_told_why(laptop):
    start(laptop, "/pipes/", mode="classic", size=10)
    laptop.evaluate(PRESS_ALL, turns_left(laptop, "classic"))
    expect(laptop.locator("#standing")).to_contain_text("waiting for a moderator")
    laptop.locator("#watch").click()
    expect(laptop.locator("#review")).to_contain_text("an inhuman pace")
