import pytest

from games.models import Run
from games.rules.board import parse_board
from games.rules.replay import resume
from leaderboard.models import Entry
from rooms.models import Room, Round
from rooms.rounds import advance
from tests.plays import scoring_moves, solving_moves
from tests.rooms.gathering import refusal, swept, win


def test_everyone_gets_one_board_and_one_clock(party, clock):
    party.count_down()
    clock.advance(3_999)
    assert party.read()["run"] is None
    clock.advance(1)

    runs = [party.read(player)["run"] for player in party.players]

    assert len({run["id"] for run in runs}) == 3
    assert len({(run["replay"]["board"], run["started_at"]) for run in runs}) == 1
    assert runs[0] == party.host.get(f"runs/{runs[0]['id']}/").json()


def test_it_ends_when_all_have_finished(party):
    ada, ben, cy = party.begin()
    win(ben, after=2_000)
    win(cy, after=3_000)
    assert party.places() == []

    win(ada, after=4_000)

    assert party.places() == [(1, "Ben"), (2, "Cy"), (3, "Ada")]
    assert [row["time"] for row in party.read()["results"]] == [2_000, 3_000, 4_000]


def test_places_follow_the_ranked_time_and_a_lost_signal_costs_only_its_time(gather):
    party = gather(2)
    ada, ben = party.begin()
    win(ben, after=5_000)

    ada.finish(solving_moves(ada.header), at=20_000)

    results = party.read()["results"]
    assert [(row["name"], row["time"]) for row in results] == [("Ben", 5_000), ("Ada", 19_000)]


def test_equal_times_share_a_place(party):
    for play, time in zip(party.begin(), [2_000, 2_000, 3_000], strict=True):
        win(play, after=time)

    assert party.places() == [(1, "Ada"), (1, "Ben"), (3, "Cy")]


def test_a_false_claim_and_a_hint_get_no_place_and_hurry_nobody(party):
    ada, ben, cy = party.begin()
    ada.send(at=500, outcome={"status": "solved", "time": 400, "turns": 1, "hinted": False})
    ben.finish([[10, "hint"], *solving_moves(ben.header)])
    assert not party.read()["round"]["last_call"]

    win(cy)

    assert party.places() == [(1, "Cy")]


def test_it_ends_a_stated_time_after_the_first_finish_with_nobody_looking(gather, clock):
    party = gather(grace=20)
    ada, ben, _ = party.begin()
    win(ada)
    room = party.read()
    assert room["round"]["last_call"]
    assert room["round"]["closes_at"] == room["now"] + 20_000
    clock.advance(19_999)
    swept()
    assert Round.objects.get().state == "playing"

    clock.advance(1)
    swept()

    assert Round.objects.get().state == "over"
    assert party.places() == [(1, "Ada")]
    assert refusal(ben.send([[22_000, "cw", 0]])) == (409, "ended")
    assert not Run.objects.filter(status="playing").exists()


def test_a_finish_between_the_last_moment_and_the_sweep_gets_no_place(gather):
    party = gather(2, grace=10)
    ada, ben = party.begin()
    win(ada, after=2_000)

    assert win(ben, after=12_001)["status"] == "verified"

    assert party.places() == [(1, "Ada")]


def test_a_round_that_nobody_finishes_ends_after_an_hour(party, clock):
    party.begin()
    clock.advance(hours=1)
    swept()

    room = party.read()
    assert (room["round"]["state"], room["results"]) == ("over", [])


def test_those_who_are_out_wait_only_the_last_call_for_one_who_is_away(gather, clock):
    party = gather(2)
    ada, _ = party.begin()
    ada.finish([[1_000, "cw", 0]])
    assert not party.read()["round"]["last_call"]

    clock.advance(seconds=46)
    party.read()
    swept(), swept()

    assert party.read()["round"]["last_call"]
    clock.advance(seconds=60)
    party.read()
    assert party.read()["round"]["state"] == "over"


def test_the_sweep_alone_takes_a_round_from_its_countdown_to_its_places(gather, clock, monkeypatch):
    monkeypatch.setattr("sequences.runs.follow_verdict", lambda run: None)
    party = gather(2)
    party.count_down()
    clock.advance(seconds=4)
    swept()
    assert Run.objects.count() == 2
    ada, _ = party.boards()
    win(ada, after=5_000)

    swept()
    clock.advance(seconds=60)
    swept()
    swept()

    assert Round.objects.get().state == "over"
    assert party.places() == [(1, "Ada")]


def test_a_round_has_its_result_once(party, monkeypatch):
    followed = []
    monkeypatch.setattr("sequences.rooms.follow_round", followed.append)
    party.play_round(0, 1, 2)
    before = party.read()

    advance(Room.objects.get().id)
    swept()

    assert len(followed) == 1
    assert party.read() == before


def test_a_countdown_does_not_wait_for_a_clock_that_has_stepped_back(party, clock):
    party.count_down()
    clock.advance(hours=-1)
    swept()

    assert party.read()["run"]


def test_pipe_rush_is_placed_by_score(gather):
    party = gather(3, "rush")
    ada, ben, cy = party.begin()
    cy.finish([[100, "end"]])
    assert not party.read()["round"]["last_call"]
    ben.finish(scoring_moves(ben.header, fast=True))
    assert party.read()["grace"] == 180
    ada.finish(scoring_moves(ada.header))

    results = party.read()["results"]
    assert [row["name"] for row in results] == ["Ben", "Ada"]
    assert results[0]["score"] > results[1]["score"] > 0


def test_a_game_of_pipe_rush_that_is_cut_off_stops_where_it_stood(gather, clock):
    party = gather(1, "rush")
    (ada,) = party.begin()
    ada.send(scoring_moves(ada.header)[:-1])
    ada.wait_until(5_000)

    party.host.delete(f"{party.path}rounds/1/")

    run = ada.read()
    assert run["replay"]["moves"][-1] == [5_000, "end"]
    assert (run["outcome"]["status"], run["outcome"]["time"]) == ("ended", 5_000)
    assert run["reason_code"] == "no_points"


def test_a_score_counts_though_it_comes_after_a_lost_signal(gather):
    party = gather(1, "rush")
    (ada,) = party.begin()
    ada.wait_until(120_000)

    ada.finish(scoring_moves(ada.header))

    assert party.places() == [(1, "Ada")]


@pytest.mark.parametrize("sent_in_time", [None, 1])
def test_a_rival_s_score_rises_as_the_liquid_flows(gather, sent_in_time):
    party = gather(1, "rush")
    (ada,) = party.begin()
    moves = scoring_moves(ada.header, spares=3)[:-1]
    ada.send(moves[:sent_in_time])
    assert party.read()["progress"]["1"]["amount"] == 0

    ada.wait_until(60_500)
    party.read()
    ada.send(moves[sent_in_time or len(moves) :], at=60_500)

    score = resume({**ada.header, "moves": moves}, 60_000).outcome()["score"]
    assert party.read()["progress"]["1"]["amount"] == score > 0


def test_a_score_counts_though_its_page_never_sent_the_end(gather):
    party = gather(1, "rush")
    (ada,) = party.begin()
    ada.send(scoring_moves(ada.header))
    ada.wait_until(60_000)

    party.host.delete(f"{party.path}rounds/1/")

    assert party.places() == [(1, "Ada")]


@pytest.mark.parametrize("choice", [{"grid": "hexagonal", "size": 5}, {"wrap": True}])
def test_the_host_picks_any_ranked_board(gather, guest, choice):
    alone = guest.start("pipes", **choice).read()

    (play,) = gather(1, **choice).begin()

    assert play.read()["table"] == alone["table"]
    assert parse_board(play.header["board"]).grid == parse_board(alone["replay"]["board"]).grid


def test_progress_comes_from_the_moves(party, stranger):
    ada, ben, _ = party.begin()
    start = party.read()["progress"]["2"]
    moves = solving_moves(ada.header)
    ada.send(moves[:1])
    party.read()
    ada.send(moves[1:])
    ben.finish([])
    assert resume(ada.replay, 0).status == "solved"

    assert start["amount"] < start["whole"] == 16
    assert party.read(stranger)["progress"] == {
        "1": {"amount": 16, "whole": 16, "moves": len(moves), "done": False},
        "2": {**start, "done": True},
        "3": start,
    }


def test_a_poll_repeats_neither_the_room_nor_the_run(party):
    ada, *_ = party.begin()
    room = party.read()

    assert set(party.read(since=room["revision"])) == {"revision", "now", "progress"}
    assert set(room) - set(party.read(since=room["revision"] - 1, have=ada.id)) == {"run"}


def test_a_reload_finds_the_same_run_with_its_moves(party):
    ada, *_ = party.begin()
    ada.send(solving_moves(ada.header)[:2])

    run = party.read()["run"]

    assert (run["id"], run["replay"]) == (ada.id, ada.replay)


def test_a_latecomer_plays_the_next_round(gather, guest):
    party = gather(1)
    party.count_down()
    party.join(guest, "Zoe")
    party.players.append(guest)

    ada, late = party.boards()
    assert late is None
    assert party.read(guest)["you"]["in_round"] is False
    win(ada)

    assert all(party.begin())


def test_a_series_adds_up_and_a_rematch_starts_afresh(gather):
    party = gather(rounds=2)
    first = party.play_round(0, 1, 2)
    assert not party.read()["series_over"]
    second = party.play_round(2, 0, 1)

    room = party.read()
    assert first[0].header != second[0].header
    assert room["series_over"]
    table = [(row["rank"], row["name"], row["points"], row["wins"]) for row in room["standings"]]
    assert table == [(1, "Ada", 5, 1), (2, "Cy", 4, 1), (3, "Ben", 3, 0)]

    room = party.count_down()
    assert (room["round"]["number"], room["round"]["leg"], room["standings"]) == (3, 1, [])


def test_a_rematch_starts_when_all_have_asked(party):
    assert refusal(party.host.post(f"{party.path}ready/")) == (409, "not_yet")
    party.play_round(0, 1, 2)

    rooms = [player.post(f"{party.path}ready/").json() for player in party.players]

    assert [room["round"]["state"] for room in rooms] == ["over", "over", "countdown"]
    assert not any(player["ready"] for player in rooms[-1]["players"])


def test_one_round_at_a_time_and_a_countdown_can_be_called_off(party):
    party.count_down()
    assert refusal(party.host.post(f"{party.path}rounds/")) == (409, "round_running")
    assert refusal(party.host.patch(party.path, {"rounds": 3})) == (409, "round_running")

    assert party.host.delete(f"{party.path}rounds/1/").json()["round"] is None
    assert party.boards() == [None] * 3


def test_a_room_game_is_history_but_goes_on_no_table(party):
    ada, *_ = party.play_round(0, 1, 2)

    assert refusal(ada.enter()) == (409, "not_for_tables")
    automatic = party.host.put(f"runs/{ada.id}/entry/", {"automatic": True})
    assert automatic.status_code in (400, 409)
    assert not Entry.objects.exists()
    assert ada.read()["may_enter"] is False
    assert [run["id"] for run in party.host.get("me/runs/").json()] == [ada.id]
    assert party.host.get("me/entries/").json() == []


def test_being_dealt_in_forfeits_no_daily_attempt(party):
    ben = party.players[1]
    attempt = ben.post("daily/attempt/").json()

    party.play_round(0, 1, 2)

    assert ben.get(f"runs/{attempt['id']}/").json()["status"] == "playing"
