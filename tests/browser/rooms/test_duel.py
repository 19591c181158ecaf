"""Duels, between separate browsers."""

from playwright.sync_api import expect

from tests.browser.accounts.flows import sign_up
from tests.browser.audit import assert_accessible, audit
from tests.browser.playing import await_play, button, enter, solve_board, start, tap
from tests.browser.rooms.party import confirm, part, slot_of
from tests.browser.sockets import block_sockets


def await_round(number, *pages):
    for page in pages:
        expect(part(page, "start-round")).to_have_text(f"Round {number} of 3")
        expect(page.locator("[data-at-board] #game")).to_have_attribute("data-card", "")


def test_two_accounts_play_a_rated_duel(three_browsers):
    laptop, phone, watcher = three_browsers
    block_sockets(laptop)
    for page, name in ((phone, "Duellist"), (laptop, "Challenger")):
        sign_up(page, name)
        page.goto("/duel/")
        button(page, "Find an opponent").click()

    for number in (1, 2):
        await_round(number, phone, laptop)
        if number == 1:
            watcher.goto(phone.url)
            expect(part(watcher, "runners").locator("li")).to_have_count(2)
            expect(part(watcher, "gallery")).to_be_hidden()
            phone.go_back()
            phone.get_by_role("link", name="Back to your duel").click()
        else:
            phone.reload()
        await_round(number, phone)
        part(laptop, "look-around").click()
        part(laptop, "give-up").click()
        confirm(laptop, "Give up")
        solve_board(phone, slot_of(phone), tap)

    audit(phone, "You win the duel!")
    for page in (laptop, watcher):
        expect(part(page, "headline")).to_have_text("Duellist wins the duel")
    button(phone, "Challenge a friend").click()
    watcher.goto(phone.get_by_role("dialog").get_by_label("Link").input_value())
    expect(part(watcher, "headline")).to_have_text("Duellist challenges you")
    phone.keyboard.press("Escape")
    expect(part(phone, "score").locator(".you")).to_contain_text("1641 +141 provisional")
    expect(part(laptop, "score").locator(".you")).to_contain_text("1359 −141")
    expect(part(phone, "score").locator(".you .won")).to_have_count(2)
    expect(part(laptop, "score").locator(".you li")).to_have_text(["Out", "Out"])
    phone.get_by_role("link", name="Ratings").click()
    expect(part(phone, "rows").locator("bdi")).to_have_text(["Duellist", "Challenger"])
    expect(part(phone, "own-duels")).to_contain_text("Won against Challenger")
    audit(phone, "Duels")


def test_a_player_who_finds_nobody_is_offered_a_recording(laptop, phone):
    start(laptop, "/pipes/", size=5)
    solve_board(laptop, "classic")
    enter(laptop, "Recorded", "DE")
    phone.goto("/duel/")
    button(phone, "Find an opponent").click()
    expect(phone.locator("#find-error")).to_have_text("Choose a name.")
    phone.keyboard.type("Lonely\n")

    expect(part(phone, "offer")).to_be_visible()

    expect(part(phone, "waited")).not_to_contain_text("0:0")
    expect(part(phone, "recording")).to_contain_text("It is a recording, not a live opponent")
    assert_accessible(phone)
    name = part(phone, "recording-facts").locator("bdi").inner_text()
    phone.get_by_role("link", name="Race the recording").click()
    button(phone, "Start the race").click()
    await_play(phone)
    expect(phone.locator("#rival")).to_have_text(name)
    expect(part(phone, "find-again")).not_to_have_attribute("hidden", "")
