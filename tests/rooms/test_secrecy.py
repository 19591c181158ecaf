"""Nobody gets a board before its moment, and outsiders change nothing."""

import pytest

from games.models import Batch, Run
from rooms.models import Lane, Member, Room, Round
from tests.players import STARTS
from tests.plays import solving_moves
from tests.rooms.gathering import refusal, win

OUTSIDERS = ["stranger", "removed", "watcher"]


@pytest.fixture
def outsiders(party, visit):
    """Ada and Ben play. Cy has been removed."""
    watcher = visit()
    party.join(watcher, "Wes", watching=True)
    removed = party.players.pop()
    party.host.delete(f"{party.path}players/3/")
    return {"stranger": visit(), "removed": removed, "watcher": watcher}


def all_that_is_read(visitor, party):
    paths = [party.path, f"{party.path}rounds/1/replays/", "me/", "me/runs/", "me/data/"]
    paths += ["history/", "saves/", *(f"runs/{run.id}/" for run in Run.objects.all())]
    answers = [visitor.get(path) for path in paths]
    assert not any(answer.status_code == 404 for answer in answers[2:7])
    answers.append(visitor.client.get(f"/room/{party.code}/"))
    return "".join(answer.getvalue().decode() for answer in answers)


def the_board():
    return Round.objects.get().header["board"]


def stored():
    rows = [list(model.objects.order_by("pk").values()) for model in (Round, Lane, Run, Batch)]
    members = Member.objects.order_by("pk").values("name", "state", "seniority", "watching")
    return [*rows, list(members), list(Room.objects.values())]


def test_nobody_has_the_board_during_the_countdown(party, outsiders, clock):
    started = party.count_down()
    clock.advance(3_999)

    assert the_board() not in str(started)
    for visitor in [*party.players, *outsiders.values()]:
        assert the_board() not in all_that_is_read(visitor, party)
    assert not Run.objects.exists()
    clock.advance(1)
    assert the_board() in all_that_is_read(party.host, party)


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_has_no_board_while_the_round_lasts(party, outsiders, who):
    ada, ben = party.begin()
    win(ada)

    read = all_that_is_read(outsiders[who], party)
    assert not any(secret in read for secret in (the_board(), ada.id, ben.id))

    win(ben, after=3_000)
    assert (the_board() in all_that_is_read(outsiders[who], party)) == (who != "removed")


@pytest.mark.parametrize("who", OUTSIDERS)
@pytest.mark.parametrize("is_playing", [False, True])
def test_an_outsider_changes_nothing(party, outsiders, who, is_playing):
    visitor, path = outsiders[who], party.path
    plays = party.begin() if is_playing else party.play_round(0, 1)
    before = stored()

    answers = [
        visitor.post(f"{path}rounds/"),
        visitor.delete(f"{path}rounds/1/"),
        visitor.patch(path, {"locked": True}),
        visitor.patch(path, {"host": 4}),
        visitor.patch(path, STARTS["rush"]),
        visitor.delete(f"{path}players/1/"),
        visitor.delete(f"{path}players/2/"),
        visitor.post(f"{path}ready/"),
        visitor.post(f"runs/{plays[0].id}/moves/", {"from": 0, "moves": [[1, "cw", 0]]}),
    ]
    if who != "watcher":
        answers.append(visitor.post(f"{path}reactions/", {"reaction": "wave"}))
    if who == "removed":
        answers.append(visitor.post(f"{path}players/", {"name": "Other"}))
        answers.append(visitor.delete(f"{path}players/3/"))

    assert {answer.status_code for answer in answers} <= {403, 404, 409}
    assert stored() == before


def test_a_player_who_is_not_the_host_has_no_powers(party):
    ben = party.players[1]

    assert refusal(ben.post(f"{party.path}rounds/")) == (403, "not_host")
    assert refusal(ben.patch(party.path, {"host": 2})) == (403, "not_host")
    assert refusal(ben.delete(f"{party.path}players/3/")) == (403, "not_host")


def test_one_who_is_removed_during_the_countdown_gets_no_run(party, clock):
    party.count_down()
    cy = party.players.pop()
    party.host.delete(f"{party.path}players/3/")

    assert all(party.boards())
    assert the_board() not in all_that_is_read(cy, party)


def test_one_who_is_removed_in_play_moves_no_more_and_has_no_place(party):
    ada, ben, cy = party.begin()
    win(cy, after=1_500)

    party.host.delete(f"{party.path}players/2/")
    party.host.delete(f"{party.path}players/3/")

    assert refusal(ben.send([[1_600, "cw", 0]])) == (409, "ended")
    win(ada)
    assert party.places() == [(1, "Ada")]
    assert [row["name"] for row in party.read()["standings"]] == ["Ada"]


def test_rivals_tiles_are_for_those_who_have_finished(party):
    replays = f"{party.path}rounds/1/replays/"
    ada, ben, _ = party.begin()
    ben.send(solving_moves(ben.header)[:2])
    assert refusal(party.host.get(replays)) == (403, "not_yet")

    win(ada)

    assert party.host.get(replays, player=2).json() == {
        "replays": [{"number": 2, "name": "Ben", "replay": ben.replay}]
    }
    assert refusal(ben.visitor.get(replays)) == (403, "not_yet")
    assert ben.visitor.get(f"runs/{ada.id}/").status_code == 404
