"""A player with many entries signs up, is renamed and is deleted."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.data import delete_player
from accounts.models import Player, User
from accounts.players import merge_players
from accounts.renaming import rename_account
from leaderboard.desk.models import Case, Kind, Ruling
from leaderboard.entries import save_entry
from leaderboard.models import Bucket, Entry, Standing
from tests.daily.attempting import solve, times
from tests.leaderboard.test_standings import COUNTRIES, expected_ranks, kept_ranks, new_entry


def fill(clock, players, count, names):
    chance = random.Random(1)
    for _ in range(count):
        clock.advance(1)
        entry = new_entry(chance, chance.choice(players))
        entry.name = f"n{chance.randrange(names)}"
        entry.holder, entry.country = f"name:{entry.name}", chance.choice(COUNTRIES)
        save_entry(entry)


def new_account():
    return Player.objects.create(user=User.objects.create_user("Ada"))


def bar(player):
    Ruling.objects.create(kind=Kind.BAR, player=player, reason="A script", made_by="Mod")


@pytest.mark.parametrize("names", [1, 12, 200])
def test_tables_stay_right_where_names_are_shared_with_another_guest(db, clock, monkeypatch, names):
    monkeypatch.setattr("leaderboard.buckets.LARGEST", 8)
    guest, other, account = Player.objects.create(), Player.objects.create(), new_account()
    fill(clock, [guest, guest, other], 120, names)
    for change, name in (
        (lambda: merge_players(guest, account), {"Ada"}),
        (lambda: rename_account(account, "Grace"), {"Grace"}),
        (lambda: delete_player(other), {"Grace"}),
        (lambda: delete_player(account), set()),
    ):
        change()
        assert {each.name for each in Entry.objects.filter(run__player=account.id)} == name
        assert kept_ranks() == expected_ranks()
        counts = list(Bucket.objects.values_list("count", flat=True))
        assert (sum(counts), max(counts) <= 8) == (Standing.objects.count(), True)


@pytest.mark.parametrize("barred", [False, True])
def test_it_takes_fewer_queries_than_there_are_entries(db, clock, barred):
    guest, account = Player.objects.create(), new_account()
    if barred:
        bar(guest)
    fill(clock, [guest], 150, 100)
    for change in (
        lambda: merge_players(guest, account),
        lambda: rename_account(account, "Grace"),
        lambda: delete_player(account),
    ):
        with CaptureQueriesContext(connection) as queries:
            change()
        assert len(queries) < 100
        assert not (barred and Standing.objects.exists())


def test_what_a_guest_brings_to_a_barred_account_leaves_the_tables_and_the_days_times(
    guest, stranger
):
    solve(guest, name="Grace")
    brought, account = Player.objects.get(), new_account()
    bar(account)
    merge_players(brought, account)
    assert (Standing.objects.count(), times(stranger)["count"]) == (0, 0)
    assert (Case.objects.get().visibility, Entry.objects.get().name) == ("hidden", "Ada")
