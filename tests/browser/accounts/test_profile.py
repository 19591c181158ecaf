import json

from playwright.sync_api import expect

from tests.browser.accounts.flows import PASSWORD, email_of, new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, enter, saved, solve_board, start, turns_left
from tests.browser.saves.devices import api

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


def test_later_games_enter_themselves_for_the_country_that_the_account_has_now(laptop):
    sign_up(laptop, new_name())
    first = solve_pipes(laptop)
    expect(laptop.locator("#entry option")).not_to_have_count(1)
    laptop.locator("#entry select").select_option("DE")
    button(laptop, "Enter score").click()
    expect(laptop.locator("#standing .ranks")).to_contain_text("Germany")

    laptop.goto("/accounts/")
    laptop.get_by_label("Country").select_option("JP")
    button(laptop, "Save country").click()
    expect(laptop.get_by_text("Your country is saved.")).to_be_visible()
    laptop.goto("/pipes/")
    expect(laptop.locator("#standing .ranks")).to_contain_text("Germany")
    laptop.locator("#again").click()
    await_play(laptop)
    solve_board(laptop, "classic")

    expect(laptop.locator("#standing .ranks")).to_contain_text("Japan")
    assert api(laptop, "me/")["country"] == "JP"
    assert api(laptop, f"runs/{first}/")["entry"]["country"] == "DE"


def test_the_countries_are_asked_for_in_a_way_that_any_cache_can_answer(laptop):
    sign_up(laptop, new_name())
    with laptop.expect_response("**/countries/") as countries:
        laptop.goto("/leaderboard/")
    assert "public" in countries.value.headers["cache-control"]
    assert "Cookie" not in countries.value.headers["vary"]


NOTE_GAMES = """async (ids) => {
    const { src } = document.querySelector("script[type=module]");
    const { records } = await import(new URL("../store/device.js", src));
    const outcome = { status: "solved", time: 9000, turns: 9, hinted: false };
    const game = { table: "classic-4", run: null, outcome };
    records.note(...ids.map((at) => ({ ...game, id: `game-${at}`, at })));
}"""


def test_the_history_grows_on_request_and_keeps_its_length_when_a_game_arrives(laptop):
    laptop.goto("/profile/")
    expect(laptop.get_by_text("No games yet")).to_be_visible()
    rows = laptop.locator("#history-rows tr")
    laptop.evaluate(NOTE_GAMES, list(range(45)))
    expect(rows).to_have_count(20)
    button(laptop, "Show more").click()
    expect(rows.nth(20)).to_be_focused()

    laptop.evaluate(NOTE_GAMES, [45])
    expect(rows.first.get_by_role("link")).to_have_attribute("href", "/runs/game-45/")
    expect(rows).to_have_count(40)
    button(laptop, "Show more").click()
    expect(rows).to_have_count(46)
    expect(button(laptop, "Show more")).to_have_count(0)
