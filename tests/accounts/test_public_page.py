from urllib.parse import parse_qsl, urlsplit

import pytest

from accounts.models import User
from journey.levels import MOST_STARS
from leaderboard.models import Entry
from tests.daily.attempting import TODAY, solve
from tests.duels.duelling import Pair, rating_of
from tests.leaderboard.desk.moderating import ENTRIES, Moderator, score


@pytest.fixture
def grace(visit):
    return visit(User.objects.create_user("Grace"))


def page(visitor, name="Grace"):
    answer = visitor.get("player/", name=name)
    return answer.json() if answer.status_code == 200 else answer.status_code


def runs(games):
    return [game["run"] for game in games]


def test_it_holds_bests_rating_streak_stars_and_only_games_that_count(grace, stranger, visit):
    score(stranger, "Guest", 100)
    best, hidden, withdrawn = (score(grace, "Grace", points) for points in (50, 100, 100))
    Moderator().act("hide", hidden)
    grace.delete(f"runs/{withdrawn.id}/entry/")
    private = grace.play("pipes")
    daily = solve(grace, name="Grace")
    Pair(grace, visit(User.objects.create_user("Rival"))).won_by(grace)

    shown = page(stranger, " gRACE ")
    assert (shown["name"], shown["country"], shown["mine"]) == ("Grace", "DE", False)
    assert [(each["table"], each["rank"], each["score"]) for each in shown["bests"]] == [
        ("rush-classic", 2, 50)
    ]
    assert runs(shown["games"]["results"]) == [daily.id, best.id]
    assert shown["games"]["results"][0]["table"] == f"daily-{TODAY}"
    assert shown["rating"] == {"rating": rating_of(grace), "provisional": True, "duels": 1}
    assert stranger.get("duels/ratings/").json()["results"][0]["page"] == "/player/?name=Grace"
    assert shown["streak"] == {"current": 1, "longest": 1}
    assert shown["stars"] == {"won": 0, "most": MOST_STARS}
    assert private.id not in str(shown)
    assert page(grace)["mine"]


@pytest.mark.parametrize("name", ["..", "a/b?c&d=#e", "민준 + 100%"])
def test_an_accounts_row_leads_to_it_and_a_guests_nowhere(visit, guest, name):
    score(visit(User.objects.create_user(name)), name, 100)
    score(guest, "Guest")
    address, none = (row["page"] for row in guest.table(period="day")["results"])
    assert guest.client.get(address).status_code == 200
    assert page(guest, **dict(parse_qsl(urlsplit(address).query)))["name"] == name
    assert (none, page(guest, "Guest")) == (None, 404)


def test_it_can_be_turned_off_and_on(grace, guest):
    score(grace, "Grace")
    assert grace.put("me/page/", {"public": False}).json() == {"public": False, "address": None}
    assert (page(guest), guest.get("player/games/", name="Grace").status_code) == (404, 404)
    assert [(row["name"], row["page"]) for row in guest.table()["results"]] == [("Grace", None)]
    assert grace.get("me/data/").json()["player"]["has_page"] is False
    assert grace.put("me/page/", {"public": True}).json()["address"] == "/player/?name=Grace"
    assert page(guest)["name"] == "Grace"
    assert guest.put("me/page/", {"public": False}).status_code == 403


def test_it_follows_a_rename_and_goes_with_a_bar(grace, guest):
    play, moderator = score(grace, "Grace"), Moderator()
    entry = Entry.objects.get()
    moderator.act_on_rows(ENTRIES, "rename", [entry.id], reason="Rude", new_name="Kim")
    assert (page(guest), page(guest, "Kim")["name"]) == (404, "Kim")
    assert guest.table()["results"][0]["page"] == "/player/?name=Kim"
    moderator.act("bar", play)
    assert page(guest, "Kim") == 404


def test_games_come_a_few_at_a_time(grace, guest, monkeypatch):
    monkeypatch.setattr("frontend.players.pages.GAMES_AT_ONCE", 2)
    played = [score(grace, "Grace").id for _ in range(3)]
    first = page(guest)["games"]
    second = guest.get("player/games/", name="Grace", cursor=first["next"]).json()
    assert (runs(first["results"] + second["results"]), second["next"]) == (played[::-1], None)
