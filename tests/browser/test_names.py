"""A player's name and place, on the result card, the profile and the run's page."""

from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.daily.playing import solve, today
from tests.browser.playing import await_play, button, enter, saved, solve_board, start
from tests.browser.saves.devices import api
from tests.browser.watch.watching import entered_run


def play_again(page):
    """Solves a Classic board, and gives its run's id."""
    page.locator("#again").click()
    await_play(page)
    solve_board(page, "classic")
    return saved(page, "classic")["run"]


def untranslated(page, part):
    return page.locator(f'{part} [translate="no"]:visible')


def test_a_name_that_another_guest_holds(phone, site):
    name = new_name()
    start(phone, "/pipes/", size=4)
    entered_run(site, "pipes", name, start=1, gap=1)
    solve_board(phone, "classic")
    expect(phone.locator("#entry option")).not_to_have_count(1)
    phone.get_by_label("Name", exact=True).fill(name.lower())
    button(phone, "Enter score").click()

    expect(phone.locator("#entry-error")).to_contain_text(f"Another player is {name.lower()}")
    expect(button(phone, f"Enter as {name.lower()} 2")).to_be_focused()
    assert_accessible(phone)
    button(phone, "Enter anyway").click()
    expect(phone.locator("#standing")).to_contain_text("Another player has this name’s row")
    expect(untranslated(phone, "#standing")).to_have_text(name.lower())

    phone.locator("#watch").click()
    button(phone, "Change name").click()
    expect(phone.get_by_label("Name", exact=True)).to_have_value(name.lower())
    expect(phone.locator("#entry select")).to_have_value("GB")
    button(phone, "Enter score").click()
    assert_accessible(phone)
    button(phone, f"Enter as {name.lower()} 2").click()
    expect(untranslated(phone, ".caption-player")).to_have_text(f"{name.lower()} 2")

    phone.goto("/leaderboard/?table=classic-4")
    expect(untranslated(phone, ".mine")).to_have_text(f"{name.lower()} 2")

    # Automatic entry warns too.
    entered_run(site, "pipes", f"{name} 2", start=1, gap=1)
    phone.goto("/pipes/")
    run = play_again(phone)
    expect(phone.locator("#entry-error")).to_contain_text(f"Another player is {name.lower()} 2")
    assert api(phone, f"runs/{run}/")["entry"] is None


def test_a_guest_enters_later_withdraws_and_changes_name(phone):
    first, second = new_name(), new_name()
    phone.goto("/daily/")
    phone.locator("#start").click()
    await_play(phone)
    solve(phone)
    expect(phone.locator("#standing")).to_contain_text("Enter it to see your rank")
    daily = today(phone)["attempt"]["run"]
    start(phone, "/pipes/", size=4)
    solve_board(phone, "classic")
    enter(phone, first, "DE")
    expect(phone.locator(".ranks a").first).to_contain_text("this game")
    entered = saved(phone, "classic")["run"]

    phone.goto("/daily/")
    expect(phone.locator("#entry")).to_be_visible()
    expect(phone.locator("#standing")).to_contain_text("Enter it to see your rank")
    assert api(phone, f"runs/{daily}/")["entry"] is None

    phone.goto(f"/runs/{entered}/")
    button(phone, "Withdraw entry").click()
    button(phone, "Withdraw").click()
    expect(phone.locator(".caption-player")).to_have_text("Your game")
    phone.goto("/pipes/")
    expect(phone.locator("#standing")).to_contain_text("Enter it to see your rank")
    assert api(phone, f"runs/{entered}/")["entry"] is None

    phone.goto("/profile/")
    identity = phone.locator("#identity")
    expect(identity.get_by_label("Enter my later games too")).to_be_checked()
    expect(identity.get_by_label("Country")).to_have_value("DE")
    identity.get_by_label("Name", exact=True).fill(second)
    identity.get_by_label("Country").select_option("JP")
    button(phone, "Save").click()
    expect(untranslated(phone, "#name")).to_have_text(second)
    row = phone.locator("#history-rows tr", has_text="Classic")
    row.get_by_role("button", name="Enter").click()
    expect(phone.locator("#entry select")).to_have_value("JP")
    button(phone, "Enter score").click()
    expect(row.get_by_role("button", name="Withdraw")).to_be_focused()
    assert_accessible(phone)
    assert api(phone, f"runs/{entered}/")["entry"] == {"name": second, "country": "JP"}

    phone.goto("/pipes/")
    phone.locator("#again").click()
    await_play(phone)
    # Slower than the first, however busy the machine was then.
    slower = api(phone, f"runs/{entered}/")["elapsed"] // 1000 + 1
    expect(phone.locator("#time")).to_have_text(f"{slower // 60}:{slower % 60:02}")
    solve_board(phone, "classic")
    expect(phone.locator(".ranks a")).to_contain_text(["your best", "your best"])
    expect(phone.locator("#standing")).to_contain_text(f"Entered as {second}")

    phone.goto("/profile/")
    identity.get_by_label("Enter my later games too").uncheck()
    phone.goto("/pipes/")
    play_again(phone)
    expect(phone.get_by_label("Enter my later games too")).not_to_be_checked()
    expect(phone.locator("#standing")).to_contain_text("Enter it to see your rank")


def test_an_account_changes_its_name_in_the_profile(laptop):
    sign_up(laptop, new_name())
    name = laptop.locator("#identity").get_by_label("Name", exact=True)
    name.fill("A")
    button(laptop, "Save").click()
    expect(laptop.locator("#identity-news")).to_contain_text("2 to 20 characters")

    name.fill(chosen := new_name())
    name.press("Enter")

    expect(laptop.get_by_role("heading", name=chosen)).to_be_visible()
    expect(name).not_to_be_editable()
    expect(laptop.locator("#identity-terms")).to_contain_text("You can change your name again on")
