"""Which results can be challenges, and how long those last."""

import pytest

from daily import puzzles
from games.models import Run
from games.rules.deal import deal
from rooms.challenges.sending import KEPT_IDLE
from rooms.challenges.tasks import clear_out
from rooms.models import Room
from tests.daily import attempting
from tests.plays import scoring_moves, solving_moves
from tests.rooms.challenges.challenging import Sent, connect_game, custom_game, solved
from tests.rooms.gathering import refusal, win


def test_the_same_game_gives_the_same_link(guest, original, sent):
    again = guest.post("challenges/", {"run": original.id})
    assert (again.status_code, again.json()["code"]) == (200, sent.code)
    custom = Sent(guest, replay=custom_game())
    assert guest.post("challenges/", {"replay": custom_game()}).json()["code"] == custom.code


def test_an_attempt_passes_its_challenge_on(sent, stranger):
    play = sent.start(stranger)
    win(play)
    assert stranger.post("challenges/", {"run": play.id}).json()["code"] == sent.code


def test_a_guest_is_asked_for_a_name_once(guest, original):
    answer = guest.post("challenges/", {"run": original.id})
    assert (answer.status_code, answer.json()["field"]) == (400, "name")
    assert not Room.objects.exists()
    Sent(guest, "  Ada ", run=original.id)
    later = guest.post("challenges/", {"replay": custom_game()}).json()
    assert later["standings"][0]["name"] == "Ada"


def test_only_a_finished_sound_game_of_your_own_is_sent(guest, stranger, original):
    def send(visitor, **game):
        return refusal(visitor.post("challenges/", {"name": "Ada", **game}))

    original.enter()
    assert send(stranger, run=original.id) == (404, "not_found")
    playing = guest.start("pipes")
    assert send(guest, run=playing.id) == (409, "still_playing")
    playing.finish(outcome={"status": "solved", "time": 1})
    assert send(guest, run=playing.id) == (409, "rejected")
    game = custom_game()
    assert send(guest, replay={**game, "moves": game["moves"][:-1]}) == (409, "still_playing")
    assert send(guest, replay={**game, "moves": [[1, "cw", 99]]}) == (400, "bad_replay")
    assert send(guest, replay={"game": "chess"}) == (400, "bad_replay")
    assert send(guest)[0] == send(guest, run=original.id, replay=game)[0] == 400


def test_the_senders_row_says_how_the_game_was_played(guest):
    paused, hinted, lost = guest.start("pipes"), guest.start("pipes"), guest.start("flow")
    paused.finish(paused=True)
    hinted.finish([[1, "hint"], *solving_moves(hinted.header)])
    lost.finish([])
    rows = [Sent(guest, run=play.id).column("rank", "remark") for play in (paused, hinted, lost)]
    assert rows == [[(1, "own_clock")], [(1, "hinted")], [(None, "")]]
    assert Sent(guest, replay=custom_game()).column("rank", "remark") == [(1, "own_clock")]


def test_connect_goes_by_turns_and_then_by_time(guest, visit):
    game = connect_game(start=3_000)
    sent = Sent(guest, replay=game)
    wasteful, slow = sent.start(visit(), "Ben"), sent.start(visit(), "Cy")
    wasted = [[1, "cw", game["moves"][-1][2]]] * 4
    # The last tile to be turned goes round once more first.
    assert wasteful.finish([*wasted, *solving_moves(game)])["status"] == "verified"
    slow.finish(solving_moves(game, start=9_000))
    assert sent.column("rank", "name") == [(1, "Ada"), (2, "Cy"), (3, "Ben")]
    assert sent.read()["title"] == "Pipe Connect 4×4"


def test_rush_goes_by_score_and_giving_up_keeps_it(guest, stranger):
    sent = Sent(guest, run=guest.play("rush").id)
    play = sent.start(stranger)
    play.send(scoring_moves(play.header, fast=True))
    play.wait_until(play.moves[-1][0] + 1_000)
    assert stranger.delete(f"{sent.path}attempt/").status_code == 200
    scores = [(name, outcome["score"]) for name, outcome in sent.column("name", "outcome")]
    assert scores == [("Ben", 100), ("Ada", 50)]
    assert [amount for _, amount in sent.read()["pace"]["steps"]] == [0, 50]


@pytest.mark.parametrize("form", ["run", "replay"])
def test_the_daily_waits_until_its_day_has_closed(guest, stranger, clock, form):
    play = attempting.begin(guest)
    attempting.finish(play)
    game = {form: play.id if form == "run" else play.replay}
    assert refusal(guest.post("challenges/", {"name": "Ada", **game})) == (409, "secret")
    clock.move_to(Run.objects.get(id=play.id).secret_until)
    assert Sent(guest, **game).start(stranger).read()["table"] == "practice"


@pytest.mark.parametrize("form", ["run", "replay"])
def test_a_rooms_board_waits_until_its_round_is_over(gather, form):
    party = gather(2)
    first, second = party.begin()
    win(first)
    game = {form: first.id if form == "run" else first.replay}
    assert refusal(party.host.post("challenges/", game)) == (409, "round_running")
    win(second, after=4_000)
    assert party.host.post("challenges/", game).status_code == 201


def test_only_the_sender_closes_it_and_an_attempt_can_still_be_finished(sent, guest, stranger):
    play = sent.start(stranger)
    assert refusal(stranger.delete(sent.path)) == (403, "not_sender")
    assert guest.delete(sent.path).status_code == 204
    assert refusal(stranger.get(sent.path)) == (404, "no_such_challenge")
    assert win(play)["status"] == "verified"


def test_it_is_cleared_when_nobody_has_played_it_for_long(sent, visit, clock):
    clock.advance(days=KEPT_IDLE.days - 1)
    win(sent.start(visit()))
    clock.advance(days=2)
    clear_out()
    assert Room.objects.count() == 1
    clock.advance(days=KEPT_IDLE.days)
    clear_out()
    assert (Room.objects.count(), Run.objects.count()) == (0, 2)


def test_a_copy_of_an_open_giant_is_refused_too(guest, monkeypatch):
    monkeypatch.setattr(puzzles, "deal_giant", lambda grid, seed: deal("pipes", 5, seed=seed))
    header = guest.post("giant/attempt/").json()["replay"]
    copy = solved({"version": 1, "game": "pipes", "board": header["board"], "seed": 1})
    assert refusal(guest.post("challenges/", {"name": "Ada", "replay": copy})) == (409, "secret")
