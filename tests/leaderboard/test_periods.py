"""Today, this week and this month, their winners, and the news on a result card."""

import random
from datetime import UTC, datetime, timedelta
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from leaderboard.entries import save_entry
from leaderboard.models import PeriodBucket, PeriodStanding
from tests.leaderboard.desk.moderating import Moderator, rows, score
from tests.leaderboard.test_standings import new_entry

SPANS = ("day", "week", "month")
BERLIN = ZoneInfo("Europe/Berlin")


def winners(visitor, period, **query):
    answer = visitor.get("leaderboards/rush-classic/winners/", period=period, **query).json()
    return [(row["period"]["first_day"], row["name"]) for row in answer["results"]]


def news(play):
    answer = play.visitor.get(f"runs/{play.id}/news/").json()
    return answer["best"] and tuple(answer["best"].values()), answer["beaten"]


@pytest.mark.parametrize(
    ("midnight", "ended"),
    [
        ((2027, 2, 10), {"day": "2027-02-09"}),
        ((2027, 2, 15), {"day": "2027-02-14", "week": "2027-02-08"}),
        ((2028, 3, 1), {"day": "2028-02-29", "month": "2028-02-01"}),
        ((2028, 1, 1), {"day": "2027-12-31", "month": "2027-12-01"}),
        ((2029, 1, 1), {"day": "2028-12-31", "week": "2028-12-25", "month": "2028-12-01"}),
        # After the days on which the clocks change.
        ((2027, 3, 29), {"day": "2027-03-28", "week": "2027-03-22"}),
        ((2027, 11, 1), {"day": "2027-10-31", "week": "2027-10-25", "month": "2027-10-01"}),
    ],
)
def test_periods_turn_at_midnight_in_the_dailys_zone(visit, clock, settings, midnight, ended):
    settings.DAILY_ZONE = BERLIN
    turn = datetime(*midnight, tzinfo=BERLIN).astimezone(UTC)
    clock.move_to(turn - timedelta(minutes=20))
    guest = visit()
    score(guest, "Before", 100)
    clock.move_to(turn - timedelta(microseconds=1))
    assert [rows(guest, period=span) for span in SPANS] == [[("Before", 100)]] * 3
    assert datetime.fromisoformat(guest.table(period="day")["period"]["ends_at"]) == turn

    clock.move_to(turn)
    assert {span for span in SPANS if not rows(guest, period=span)} == set(ended)
    score(guest, "After")
    for span in SPANS:
        earlier = [] if span in ended else [("Before", 100)]
        assert rows(guest, period=span, country="DE") == [*earlier, ("After", 50)]
        assert winners(guest, span) == ([(ended[span], "Before")] if span in ended else [])
    assert rows(guest, period="day", date=ended["day"]) == [("Before", 100)]
    assert rows(guest) == [("Before", 100), ("After", 50)]


def test_a_game_counts_where_it_ended_whenever_it_is_entered(guest, clock):
    play = guest.play()
    clock.advance(days=40)
    play.enter("Late")
    assert (rows(guest, period="day"), winners(guest, "day")) == ([], [("2027-01-31", "Late")])
    assert news(play) == ((1, 1, None, "", True), None)


def test_a_hidden_winner_hands_the_win_on(guest, stranger, clock):
    best = score(guest, "Cheat", 100)
    honest = score(stranger, "Honest", country="BR")
    clock.advance(days=1)
    assert winners(guest, "week") == [("2027-01-25", "Cheat")]
    assert winners(guest, "week", country="BR") == [("2027-01-25", "Honest")]
    moderator = Moderator()
    moderator.act("hide", best)
    assert winners(guest, "week") == [("2027-01-25", "Honest")]
    moderator.act("hide", honest)
    assert winners(guest, "week") == []


def test_winners_come_a_few_at_a_time_and_skip_empty_periods(guest, clock, monkeypatch):
    monkeypatch.setattr("leaderboard.api.WINNERS_AT_ONCE", 2)
    for name in ("One", "Two", "Three"):
        score(guest, name)
        clock.advance(days=3)
    first = guest.get("leaderboards/rush-classic/winners/", period="day").json()
    second = guest.client.get(first["next"]).json()
    assert [row["name"] for row in first["results"] + second["results"]] == ["Three", "Two", "One"]
    assert second["next"] is None


def test_the_next_page_stays_in_its_period_and_holds_the_readers_row(guest, stranger, clock):
    score(stranger, "First", 100)
    score(guest, "Second")
    following = guest.table(period="day", limit=1)["next"]
    clock.advance(days=1)
    page = guest.client.get(following).json()
    assert [(row["rank"], row["name"]) for row in (*page["results"], page["me"])] == [
        (2, "Second")
    ] * 2


def test_the_news_is_the_highest_true_place_on_the_largest_table(visit, clock):
    clock.advance(days=1)
    for name in ("Ana", "Bia"):
        score(visit(), name, 100, "BR")
    score(visit(), "Slow", 50, "DE")
    clock.advance(days=1)
    score(visit(), "Dieter", 100, "DE")
    assert news(score(visit(), "Caio", 100, "BR")) == ((1, 1, "day", "BR", True), 1 / 4)
    guest = visit()
    assert news(score(guest, "Davi", 100, "BR")) == ((2, 2, "day", "BR", True), 1 / 5)
    assert news(score(guest, "Davi", 50, "BR")) == ((2, 2, "day", "BR", False), 0)
    assert news(score(visit(), "Davi", 50, "BR")) == (None, 0)


def test_only_its_player_has_an_entrys_news_and_a_hidden_one_has_none(guest, stranger):
    play = score(guest, "Ada")
    assert stranger.get(f"runs/{play.id}/news/").status_code == 404
    Moderator().act("hide", play)
    assert news(play) == (None, None)


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("rush-classic/?period=year", "period"),
        ("rush-classic/?date=2027-01-01", "period"),
        ("rush-classic/?period=day&date=2027-02-31", "date"),
        ("rush-classic/?period=month&date=9999-12-31", "date"),
        ("rush-classic/winners/", "period"),
        ("daily-2027-01-31/?period=day", "period"),
    ],
)
def test_a_wrong_period_is_named(guest, path, field):
    answer = guest.get(f"leaderboards/{path}")
    assert (answer.status_code, answer.json()["field"]) == (400, field)


def test_an_entry_takes_its_eight_rows_in_eight_statements(db, clock):
    entry = new_entry(random.Random(1), Player.objects.create())
    entry.holder, entry.country = "name:ada", "DE"
    with CaptureQueriesContext(connection) as queries:
        save_entry(entry)
    assert len([q for q in queries if "standing" in q["sql"] or "bucket" in q["sql"]]) == 8
    assert (entry.standings.count(), entry.period_standings.count()) == (2, 6)


def test_an_upgrade_gives_earlier_entries_their_periods(guest, clock):
    score(guest, "Old")
    PeriodStanding.objects.all().delete()
    PeriodBucket.objects.all().delete()
    import_module("leaderboard.migrations.0005_fill_periods").fill_periods(apps, None)
    assert guest.table(period="month")["me"]["rank"] == 1
    clock.advance(days=1)
    assert winners(guest, "day") == [("2027-01-31", "Old")]
