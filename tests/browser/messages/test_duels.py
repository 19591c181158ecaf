"""The tour goes on through a duel."""

from playwright.sync_api import expect

from tests.browser.rooms.party import await_board, confirm, part


def test_a_duel_that_one_guest_leaves(device):
    leaver, winner = device(), device()
    for page, name in ((leaver, "Вера"), (winner, "Глеб")):
        page.goto("/duel/")
        part(page, "own-name").fill(name)
        part(page, "start").click()
    await_board(leaver, winner)

    part(leaver, "look-around").click()
    part(leaver, "leave-duel").click()
    confirm(leaver, "Leave")

    expect(part(winner, "duel-reason")).to_contain_text("Вера")
    part(winner, "report-rival").click()
    winner.get_by_role("radio").first.check()
    confirm(winner, "Send report")
    expect(winner.get_by_role("dialog").get_by_role("status")).to_contain_text("Thank you")
    part(leaver, "find-another").click()
    expect(part(leaver, "own-duels")).to_contain_text("Глеб")
    part(leaver, "stop").click()
    expect(part(leaver, "start")).to_be_focused()
