"""Each row of the status table, for each game, on both sides of each allowance."""

import pytest

from games import verdicts
from games.models import Run
from games.rules.replay import replay
from tests.plays import winning_moves

every_game = pytest.mark.parametrize("game", ["rush", "pipes", "flow"])
turning_games = pytest.mark.parametrize("game", ["pipes", "flow"])
LATENESS = {"rush": 15_000, "pipes": 5_000, "flow": 5_000}


def verdict(run):
    return run["status"], run["reason"]


@every_game
def test_an_honest_game_is_verified_with_the_servers_outcome(guest, game):
    play = guest.start(game)
    run = play.finish()
    assert verdict(run) == ("verified", "")
    assert (run["outcome"], run["replay"]) == (replay(play.replay), play.replay)
    assert not run["marked"]


@every_game
def test_a_refused_move_is_rejected(guest, game):
    run = guest.start(game).finish([[100, "lay" if game == "rush" else "cw", 999]])
    assert verdict(run) == ("rejected", verdicts.REFUSED_MOVE)


@every_game
def test_another_outcome_than_the_one_claimed_is_rejected(guest, game):
    play = guest.start(game)
    moves = winning_moves(play.header)
    true = replay({**play.header, "moves": moves})
    run = play.finish(moves, outcome={**true, "time": true["time"] - 1})
    assert verdict(run) == ("rejected", verdicts.WRONG_OUTCOME)
    assert run["outcome"] == true


@every_game
@pytest.mark.parametrize(("lead", "reason"), [(2_000, ""), (2_001, verdicts.EARLY)])
def test_a_move_may_arrive_two_seconds_early(guest, game, lead, reason):
    play = guest.start(game)
    first, *rest = winning_moves(play.header, start=3_000)
    assert play.send([first], at=3_000 - lead).json()["warning"] == reason
    assert verdict(play.finish(rest)) == ("unranked" if reason else "verified", reason)


@pytest.mark.parametrize(("lead", "reason"), [(2_000, ""), (2_001, verdicts.EARLY)])
def test_the_end_may_arrive_two_seconds_early(guest, lead, reason):
    play = guest.start("rush")
    play.send(winning_moves(play.header))
    run = play.finish(at=replay(play.replay)["time"] - lead)
    assert verdict(run) == ("unranked" if reason else "verified", reason)


@every_game
@pytest.mark.parametrize(("over", "reason"), [(0, ""), (1, verdicts.LATE)])
def test_the_last_move_may_arrive_only_so_late(guest, game, over, reason):
    play = guest.start(game)
    moves = winning_moves(play.header)
    run = play.finish(moves, at=moves[-1][0] + LATENESS[game] + over)
    assert verdict(run) == ("unranked" if reason else "verified", reason)


def test_a_signal_that_comes_back_before_the_last_move_costs_nothing(guest):
    play = guest.start("pipes")
    *early, last = winning_moves(play.header)
    play.send(early, at=60_000)
    assert play.finish([[61_000, *last[1:]]])["status"] == "verified"


@every_game
def test_a_late_outcome_and_a_slowly_typed_name_cost_nothing(guest, clock, game):
    play = guest.start(game)
    play.send(winning_moves(play.header))
    assert play.finish(at=600_000)["status"] == "verified"
    clock.advance(hours=3)
    assert play.enter().json()["ranks"]["world"] == 1


@turning_games
def test_a_pause_unranks_and_is_told_at_once(guest, game):
    play = guest.start(game)
    answer = play.send(paused=True).json()
    assert (answer["warning"], answer["warning_code"]) == (verdicts.PAUSED, "paused")
    assert verdict(play.finish()) == ("unranked", verdicts.PAUSED)


def test_pipe_rush_cannot_pause(guest):
    assert guest.start("rush").finish(paused=True)["status"] == "verified"


@pytest.mark.parametrize("ending", [{"paused": True}, {"at": 60_000}])
def test_a_run_that_may_pause_is_marked_instead(guest, ending):
    play = guest.start("pipes")
    Run.objects.update(may_pause=True)
    run = play.finish(**ending)
    assert (run["status"], run["marked"]) == ("verified", True)


def test_no_points_is_nothing_to_rank(guest):
    assert verdict(guest.start("rush").finish([[500, "end"]])) == ("unranked", verdicts.NO_POINTS)


@turning_games
def test_an_unsolved_board_is_nothing_to_rank(guest, game):
    assert verdict(guest.start(game).finish([])) == ("unranked", verdicts.NOT_SOLVED)


def test_a_hint_unranks_and_is_told_at_once(guest):
    play = guest.start("pipes")
    assert play.send([[50, "hint"]]).json()["warning"] == verdicts.HINTED
    assert verdict(play.finish(winning_moves(play.header))) == ("unranked", verdicts.HINTED)
