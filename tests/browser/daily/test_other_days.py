import re
from datetime import date, timedelta
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.daily.playing import solve, today
from tests.browser.playing import await_play, button, saved, start

DAY = timedelta(days=1)
SOLVE_THREE_DAYS_AGO = """
import time, time_machine
from accounts.models import Player
from daily.attempts import start_attempt
from games.log import append_moves
from games.rules.replay import replay
from games.verification import verify_run
from tests.plays import solving_moves

player = Player.objects.get(id="{player}")
with time_machine.travel(time.time() - 3 * 86_400, tick=False):
    run, _ = start_attempt(player)
    moves = solving_moves(run.header)
    append_moves(run.id, player, 0, moves, outcome=replay(run.header | dict(moves=moves)))
    verify_run(run.id)
print(run.header["board"])
"""


def test_a_tab_left_open_overnight_offers_the_new_board(laptop):
    real = today(laptop)
    day = date.fromisoformat(real["date"])
    # The server's clock cannot be turned back, so its first answer is.
    evening = {**real, "date": str(day - DAY), "next_in": 7_230_000}
    laptop.route("**/api/v1/daily/", lambda route: route.fulfill(json=evening), times=1)
    laptop.clock.install()
    laptop.goto("/daily/")
    expect(laptop.locator("#menu-date")).to_contain_text(f"{day - DAY:%A}")
    expect(laptop.locator("#menu")).to_contain_text("Next puzzle in 2:00:")
    laptop.clock.fast_forward("02:01:00")
    expect(laptop.locator("#menu-date")).to_contain_text(f"{day:%A}")
    expect(button(laptop, "Start")).to_be_visible()


def test_a_result_left_open_overnight_offers_the_new_board(laptop):
    laptop.clock.install()
    start(laptop, "/daily/")
    solve(laptop)
    expect(laptop.locator("#streak")).to_have_text("1")
    expect(button(laptop, "Today's puzzle")).to_be_hidden()
    real = today(laptop)
    day = date.fromisoformat(real["date"]) + DAY
    morning = {**real, "date": str(day), "attempt": None}
    laptop.route("**/api/v1/daily/", lambda route: route.fulfill(json=morning))
    laptop.clock.fast_forward(real["next_in"] + 60_000)
    expect(laptop.locator("#result")).to_contain_text("There is a new puzzle.")
    button(laptop, "Today's puzzle").click()
    expect(laptop.locator("#menu-date")).to_contain_text(f"{day:%A}")
    expect(button(laptop, "Start")).to_be_visible()


def test_the_calendar_shows_past_days_and_opens_them_as_practice(site, phone):
    # Any write makes a player.
    phone.request.get("/api/v1/me/")
    token = next(each["value"] for each in phone.context.cookies() if each["name"] == "csrftoken")
    rush = {"game": "rush", "mode": "classic"}
    assert phone.request.post("/api/v1/runs/", data=rush, headers={"X-CSRFToken": token}).ok
    player = phone.request.get("/api/v1/me/").json()["player"]
    board = site.python(SOLVE_THREE_DAYS_AGO.format(player=player)).strip()
    day = date.fromisoformat(today(phone)["date"]) - 3 * DAY
    start(phone, "/daily/")
    phone.reload()
    before = today(phone)
    assert (before["streak"]["longest"], before["attempt"]["state"]) == (1, "playing")
    button(phone, "Calendar").click()
    if day.month != (day + 3 * DAY).month:
        button(phone, "Earlier month").click()
    solved_day = phone.get_by_role("link", name=f"{day.day} {day:%B}: solved in")
    expect(solved_day).to_be_visible()
    assert_accessible(phone)
    solved_day.click()
    expect(phone.locator("#day-table")).to_have_attribute("href", re.compile(f"table=daily-{day}$"))
    button(phone, "Start").click()
    await_play(phone)
    assert saved(phone, "daily-practice")["replay"]["board"] == board
    button(phone, "Hint").click()
    expect(phone.locator("#advice")).not_to_be_empty()
    solve(phone, "daily-practice")
    expect(phone.locator("#standing")).to_contain_text("Practice")
    expect(phone.locator("#entry")).to_be_hidden()
    assert {**today(phone), "next_in": 0} == {**before, "next_in": 0}

    phone.goto(f"/daily/?practice={before['date']}")
    expect(phone.locator("#menu")).to_contain_text("opens an hour after its day ends")
    expect(button(phone, "Start")).to_be_hidden()


def test_a_shared_link_unfolds_with_a_title_and_picture(site, device):
    page = device(java_script_enabled=False)
    page.goto("/daily/")
    title, picture = (
        page.locator(f'meta[property="og:{name}"]').get_attribute("content")
        for name in ("title", "image")
    )
    assert "daily puzzle" in title
    assert picture.startswith(site.url)
    assert Image.open(BytesIO(page.request.get(picture).body())).size == (1200, 630)
