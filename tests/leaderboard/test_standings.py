"""Random changes to entries, with tiny buckets, against a plain sort."""

import random

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Player
from games.models import Run
from leaderboard.entries import save_entry
from leaderboard.models import WORLD, Bucket, Entry, Standing, Visibility
from leaderboard.tables import rank_of

TABLE = "rush-classic"
COUNTRIES = ["DE", "FR"]


def new_entry(chance, player):
    run = Run.objects.create(
        player=player,
        game="rush",
        header={},
        table=TABLE,
        status="verified",
        ended_at=timezone.now(),
        outcome={"score": 50 * chance.randint(1, 9), "time": 1},
    )
    return Entry(run=run, table=TABLE)


def expected_ranks():
    entries = Entry.objects.filter(visibility=Visibility.SHOWN).select_related("run")
    ranks = {scope: {} for scope in (WORLD, *COUNTRIES)}
    for entry in sorted(entries, key=lambda e: (-e.run.outcome["score"], e.run.ended_at)):
        for scope in (WORLD, entry.country):
            ranks[scope].setdefault(entry.holder, (scope, entry.id, len(ranks[scope]) + 1))
    return {row for rows in ranks.values() for row in rows.values()}


def kept_ranks():
    return {(row.scope, row.entry_id, rank_of(row)) for row in Standing.objects.all()}


@pytest.mark.parametrize("seed", [1, 2])
def test_ranks_stay_right_through_any_change_and_equal_a_rebuild(db, clock, monkeypatch, seed):
    monkeypatch.setattr("leaderboard.buckets.LARGEST", 8)
    chance, player, entries = random.Random(seed), Player.objects.create(), []
    for step in range(1, 161):
        clock.advance(1)
        if entries and chance.random() < (0.1 if step < 110 else 0.7):
            entries.pop(chance.randrange(len(entries))).run.delete()
        else:
            if not entries or chance.random() < 0.7:
                entries.append(new_entry(chance, player))
            entry = entries[-1] if entries[-1].id is None else chance.choice(entries)
            entry.holder, entry.country = str(chance.randrange(50)), chance.choice(COUNTRIES)
            entry.visibility = chance.choices(Visibility.values, [8, 1, 1])[0]
            save_entry(entry)
        if step % 40 == 0:
            assert kept_ranks() == expected_ranks()
            assert Bucket.objects.count() > 3
    Standing.objects.first().delete()
    call_command("rebuild_tables")
    assert kept_ranks() == expected_ranks()
