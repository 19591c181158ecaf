import json

from playwright.sync_api import expect

from tests.browser.accounts.flows import PASSWORD, email_of, new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import button, enter, saved, solve_board, start, turns_left

STORED = "Object.values(localStorage).join()"


def solve_pipes(page):
    """Gives the run's id."""
    start(page, "/pipes/", size=4)
    solve_board(page, "classic")
    expect(page.locator("#entry")).to_be_visible()
    return saved(page, "classic")["run"]


def download(page):
    with page.expect_download() as file:
        button(page, "Download my data").click()
    return json.loads(file.value.path().read_text())


def confirm_deletion(page):
    page.get_by_label("I understand").check()
    button(page, "Delete everything").click()
    expect(page.get_by_role("heading", name="Everything is deleted")).to_be_visible()


def test_a_guests_profile_comes_from_the_device(laptop):
    laptop.goto("/profile/")
    expect(laptop.get_by_text("No games yet")).to_be_visible()

    laptop.goto("/connect/")
    laptop.locator("#size").select_option("4")
    turns = []
    for _ in range(5):
        button(laptop, "New puzzle").first.click()
        expect(laptop.locator("#turns")).to_have_text("0")
        turns.append(len(turns_left(laptop, "connect")))
        solve_board(laptop, "connect")

    laptop.goto("/profile/")
    average = round(sum(sorted(turns)[1:4]) / 3, 1)
    # Not the 5×5 that the page dealt first, which was never touched.
    expect(laptop.locator("#best-rows th")).to_have_text(["Pipe Connect 4×4"])
    expect(laptop.locator("#history-rows tr")).to_have_count(5)
    cells = laptop.locator("#best-rows tr", has_text="Pipe Connect 4×4").locator("td")
    expect(cells).to_have_text([f"{min(turns)} turns", f"{average:g} turns", "–"])
    expect(laptop.locator("#chart svg")).to_be_visible()
    expect(laptop.locator("#chart-words")).to_contain_text(f"the latest {turns[-1]} turns")
    assert_accessible(laptop)

    assert download(laptop)["device"]["bests"] == {"connect-4": min(turns)}
    laptop.get_by_role("link", name="Delete my data").click()
    confirm_deletion(laptop)
    laptop.goto("/profile/")
    expect(laptop.get_by_text("No games yet")).to_be_visible()


def test_an_accounts_games_show_on_another_device_until_it_is_deleted(laptop, phone):
    name = new_name()
    run = solve_pipes(laptop)
    enter(laptop, name, "DE")
    sign_up(laptop, name)

    sign_in(phone, name)
    expect(phone.get_by_role("heading", name=name)).to_be_visible()
    expect(phone.locator("#best-rows th")).to_have_text(["Classic 4×4"])
    expect(phone.locator("#history a")).to_have_attribute("href", f"/runs/{run}/")

    data = download(phone)
    assert data["account"]["email"] == email_of(name)
    assert [(entry["run"], entry["name"]) for entry in data["entries"]] == [(run, name)]

    phone.get_by_role("link", name="Delete account").click()
    phone.get_by_label("Password").fill(PASSWORD)
    button(phone, "Confirm").click()
    expect(phone.get_by_label("I understand")).to_be_visible()
    assert_accessible(phone)
    confirm_deletion(phone)
    assert_accessible(phone)
    assert name not in phone.request.get("/api/v1/leaderboards/classic-4/").text()
    laptop.reload()
    expect(laptop.get_by_role("link", name="Sign in")).to_be_visible()
    expect(laptop.get_by_text("No games yet")).to_be_visible()
    laptop.reload()
    assert run not in laptop.evaluate(STORED)
