"""The server's clock and the mark "paused or offline", in a day's table and times."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.core.management import call_command
from django.db import connection

from accounts.data import delete_player
from accounts.models import Player
from accounts.players import merge_players
from daily.models import Tally
from games.models import Run, Status
from games.verdicts import Verdict, judge
from games.verification import give_verdict
from tests.daily.attempting import TODAY, begin, finish, ranked_runs, times, today


def enter(visitor, name, time, **more):
    play = begin(visitor)
    finish(play, time, **more)
    play.enter(name)
    return play


def verify_again(run):
    give_verdict(run, judge(run, list(run.batches.all())))


def test_a_marked_time_ranks_after_every_unmarked_one_and_beats_none(visit):
    plays = [
        enter(visit(), "Quick", 46_000),
        enter(visit(), "Slow", 2_000_000),
        enter(visit(), "Paused", 9_000, paused=True),
        enter(visit(), "Late", 3_000, at=45_000),
        enter(visit(), "Later", 2_000, at=45_001),
    ]
    rows = plays[0].visitor.table(f"daily-{TODAY}")["results"]
    assert [row["run"] for row in rows] == [play.id for play in plays]
    assert [row["time"] for row in rows] == [46_000, 2_000_000, 9_000, 44_000, 44_001]
    assert [times(play.visitor)["beaten"] for play in plays] == [1, 0.75, 0.5, 0.25, 0]
    assert today(plays[3].visitor)["attempt"]["time"] == 44_000

    for player in Player.objects.all():
        delete_player(player)
    assert set(Tally.objects.values_list("count", flat=True)) == {0}


def test_runs_from_before_the_servers_clock_counted_keep_their_order(visit, user):
    late, honest = begin(visit()), begin(visit())
    Run.objects.update(keeps_game_time=True)
    for play, time, name in ((late, 3_000, "Late"), (honest, 44_500, "Honest")):
        finish(play, time, at=45_000)
        play.enter(name)
    # As the release left them, and then as the migration does.
    Run.objects.update(keeps_game_time=False, ranked_time=None)
    migration = import_module("games.migrations.0002_ranked_time")
    migration.keep_earlier_times(apps, SimpleNamespace(connection=connection))
    assert (late.read()["ranked_time"], late.read()["marked"]) == (3_000, True)

    def run():
        return Run.objects.get(id=late.id)

    def reject_and_verify():
        give_verdict(run(), Verdict(Status.REJECTED))
        verify_again(run())

    for change in (
        lambda: call_command("rebuild_tables"),
        lambda: verify_again(run()),
        reject_and_verify,
        lambda: late.enter("Renamed"),
        lambda: merge_players(run().player, Player.objects.create(user=user)),
    ):
        change()
        assert ranked_runs(honest.visitor) == [late.id, honest.id]
        assert (run().ranked_time, times(honest.visitor)["beaten"]) == (3_000, 0)
