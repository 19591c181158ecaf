"""Rulings and deletions that meet another transaction. Only PostgreSQL lets the two overlap."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from accounts.data import delete_player
from games.models import Run
from leaderboard.desk.models import Kind, Ruling
from leaderboard.desk.rulings import rule
from leaderboard.desk.tasks import finish_rulings
from leaderboard.entries import enter_run
from leaderboard.standings import lock_table
from tests.leaderboard.desk.moderating import rows, score
from tests.waiting import wait_for

pytestmark = pytest.mark.django_db(transaction=True)


def overlap(begin, meanwhile, end=lambda: None):
    """Hold a transaction open from `begin` to `end`, until `meanwhile` is done or waits for it."""

    def in_thread():
        try:
            meanwhile()
        finally:
            connection.close()

    def is_blocked():
        if connection.vendor != "postgresql":
            return True
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()

    with ThreadPoolExecutor(1) as thread:
        with transaction.atomic():
            begin()
            other = thread.submit(in_thread)
            wait_for(lambda: other.done() or is_blocked())
            end()
        other.result()


def test_a_bar_catches_an_entry_made_at_the_same_moment(moderator, guest):
    entered, later = score(guest, "Ada"), guest.play(mode="rush")
    player = Run.objects.get(id=entered.id).player
    overlap(
        lambda: enter_run(later.id, player, "Ada", "DE"),
        lambda: rule(Kind.BAR, entered.id, moderator.user, "A script"),
    )
    assert rows(guest) == rows(guest, "rush-rush") == []


def test_a_block_catches_up_with_an_entry_made_at_the_same_moment(
    moderator, guest, stranger, clock
):
    entered, later = score(guest, "Rude"), stranger.play(mode="rush")
    player = Run.objects.get(id=later.id).player
    overlap(
        lambda: enter_run(later.id, player, "Rude", "DE"),
        lambda: rule(Kind.BLOCK, entered.id, moderator.user, "Rude"),
    )
    clock.advance(minutes=2)
    finish_rulings()
    assert (rows(guest, "rush-rush"), Ruling.objects.get().spreading_since) == ([], None)


def test_deleting_a_player_does_not_deadlock_with_a_verdict(guest, stranger):
    run = Run.objects.get(id=score(guest, "Ada").id)
    overlap(
        lambda: Run.objects.select_for_update().get(id=run.id),
        lambda: delete_player(run.player),
        lambda: lock_table(run.table),
    )
    assert rows(stranger) == []
