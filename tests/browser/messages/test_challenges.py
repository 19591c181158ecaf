"""The tour goes on through a challenge that is sent from a race."""

from playwright.sync_api import expect

from tests.browser.playing import await_play, button, click
from tests.browser.rooms.party import confirm, part
from tests.browser.watch.watching import entered_run


def test_a_challenge_from_its_dialog_to_its_close(site, device):
    sender, friend, run = device(), device(), entered_run(site, "pipes", "Ада")
    sender.goto(f"/race/pipes/?run={run['id']}")
    button(sender, "Start the race").click()
    await_play(sender)
    for _, _, index in run["replay"]["moves"]:
        click(sender, index)
    button(sender, "Challenge a friend").click()
    button(sender, "Get the link").click()
    expect(sender.locator("#challenge-trouble")).not_to_be_empty()
    sender.keyboard.type("Вера\n")
    expect(sender.locator("#challenge-trouble")).to_be_empty()

    friend.goto(part(sender, "link").last.input_value())
    part(friend, "accept-name").fill("Глеб")
    friend.keyboard.press("Enter")
    expect(part(friend, "rivals")).to_contain_text("Вера")
    part(friend, "give-up").click()
    confirm(friend, "Give up")
    expect(part(friend, "gallery-controls")).to_be_visible()
    part(friend, "rows").get_by_role("button").click()
    confirm(friend, "Send report")
    expect(part(friend, "report-news")).not_to_be_empty()

    sender.goto("/")
    sender.locator("#challenge-news a").click()
    part(sender, "close-challenge").click()
    confirm(sender, "Close it")
    expect(part(sender, "closed")).to_be_visible()
    friend.reload()
    expect(part(friend, "rows")).to_have_count(0)
