"""A run is timed by when its moves arrived, however long they then waited for the server."""

from datetime import timedelta

from config.arrival import ARRIVAL_KEY
from daily.attempts import end_overdue_attempts
from games.models import Run
from tests.players import Play
from tests.plays import winning_moves


def stamp(play, milliseconds):
    """Have the requests that follow arrive at this time of the run."""
    play.visitor.client.defaults[ARRIVAL_KEY] = play.started + timedelta(milliseconds=milliseconds)


def test_a_finish_that_waited_in_our_queue_is_on_time(guest):
    play = guest.start("pipes")
    moves = winning_moves(play.header)
    end = moves[-1][0]
    stamp(play, end)
    run = play.finish(moves, at=end + 30_000)
    assert (run["status"], run["elapsed"]) == ("verified", end)


def test_an_end_is_no_earlier_than_the_moves_that_overtook_it(guest):
    play = guest.start("pipes")
    moves = winning_moves(play.header)
    end = moves[-1][0]
    play.send(moves[:-1], at=end + 30_000)
    stamp(play, end)
    run = play.finish(moves[-1:], at=end + 30_000)
    assert (run["status"], run["elapsed"]) == ("unranked", end + 30_000)


def test_a_daily_that_arrived_before_the_close_counts_though_it_waited_past_it(guest, clock):
    play = Play(guest, guest.post("daily/attempt/").json())
    close = Run.objects.get().clock_at(Run.objects.get().secret_until)
    stamp(play, close - 1)
    play.wait_until(close + 10_000)
    end_overdue_attempts()
    assert play.finish(at=close + 10_000)["status"] == "verified"
