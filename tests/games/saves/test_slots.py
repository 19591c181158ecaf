import pytest

from accounts.models import Player
from games.saves.models import Save
from tests.games.saves.saving import log, put, stored
from tests.plays import solving_moves


def test_a_save_comes_back_on_another_device_with_where_and_when(phone, laptop):
    answer = put(phone, 0, log(0, 1), 750, details={"table": "classic-3"})

    assert answer.status_code == 200
    assert stored(laptop) == answer.json()
    assert answer.json() == {
        "slot": "classic",
        "revision": 1,
        "version": 1,
        "replay": log(0, 1),
        "clock": 750,
        "over": False,
        "run": None,
        "run_count": None,
        "details": {"table": "classic-3"},
        "device": "Chrome on Android",
        "saved_at": "2027-01-31T12:00:00Z",
        "displaced": None,
    }
    assert laptop.get("saves/").json()["saves"] == [answer.json()]


def test_an_empty_slot_and_an_unknown_one_are_not_found(guest):
    assert stored(guest)["code"] == "empty"
    assert guest.get("saves/rush/").status_code == 404
    assert put(guest, 0, log(), slot="rush").status_code == 404
    assert not Player.objects.exists()


def test_saves_are_private(guest, stranger):
    put(guest, 0, log(0))

    assert stranger.get("saves/classic/").status_code == 404
    put(stranger, 1, log(1))
    assert stored(guest)["replay"] == log(0)


@pytest.mark.parametrize("replay", [log(0), log(2), log(board="3x3:3d8a6cc41")])
def test_at_the_current_revision_anything_replaces_it(phone, replay):
    put(phone, 0, log(0, 1))

    save = put(phone, 1, replay).json()

    assert (save["revision"], save["replay"]) == (2, replay)


@pytest.mark.parametrize("revision", [0, 7])
@pytest.mark.parametrize(
    ("replay", "clock", "kept"),
    [
        (log(0, 1, 2), 300, (2, log(0, 1, 2), 300)),
        (log(0, 1), 1001, (2, log(0, 1), 1001)),
        (log(0, 1), 1000, (1, log(0, 1), 1000)),
        (log(0, 1), 999, (1, log(0, 1), 1000)),
        (log(0), 9000, (1, log(0, 1), 1000)),
        (log(), 9000, (1, log(0, 1), 1000)),
    ],
)
def test_from_another_revision_the_further_one_is_kept(phone, revision, replay, clock, kept):
    put(phone, 0, log(0, 1), 1000)

    save = put(phone, revision, replay, clock).json()

    assert (save["revision"], save["replay"], save["clock"]) == kept
    assert stored(phone) == save


@pytest.mark.parametrize("replay", [log(0, 2), log(2, 1, 0), log(board="3x3:3d8a6cc41")])
def test_a_parted_log_gets_the_stored_save_and_changes_nothing(phone, laptop, replay):
    before = put(phone, 0, log(0, 1)).json()

    answer = put(laptop, 0, replay)

    assert (answer.status_code, answer.json()["code"]) == (409, "parted")
    assert answer.json().items() > before.items()
    assert stored(phone) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"replay": log(0, 99)}, "Move 1 is against the rules"),
        ({"replay": {**log(), "moves": [[1, "cw"]]}}, "needs a cell"),
        ({"replay": {**log(), "moves": [[1, "cw", 0]] * 50_001}}, "Too many moves"),
        ({"replay": {**log(), "game": "connect"}}, "holds the game “pipes”"),
        ({"replay": {**log(), "version": 2}}, "newer release"),
        ({"replay": log(board="3x3:9")}, "board"),
        ({"replay": []}, "replay"),
        ({"version": 2}, "newer release"),
        ({"clock": -1}, "clock"),
        ({"clock": 2**70}, "clock"),
        ({"revision": None}, "revision"),
        ({"details": {"note": "x" * 2000}}, "2,000 characters"),
    ],
)
def test_an_invalid_save_is_refused_and_the_stored_one_stays(phone, change, cause):
    before = put(phone, 0, log(0)).json()

    answer = put(phone, **{"revision": 1, "replay": log(0, 1), **change})

    assert answer.status_code == 400
    assert cause in answer.json()["error"]
    assert stored(phone) == before


def test_a_stored_save_from_a_newer_release_is_left_alone(phone):
    put(phone, 0, log(0))
    Save.objects.update(version=2, replay={"shape": "unknown"})

    answer = put(phone, 1, log(0, 1))

    assert (answer.status_code, answer.json()["code"]) == (409, "newer")
    assert stored(phone)["replay"] == {"shape": "unknown"}


def test_the_server_finds_out_whether_the_game_is_over(phone):
    flow = {**log(), "game": "flow", "speed": "quick"}

    assert put(phone, 0, {**log(), "moves": solving_moves(log())}).json()["over"]
    assert not put(phone, 0, flow, 7_999, slot="flow").json()["over"]
    assert put(phone, 1, flow, 60_000, slot="flow").json()["over"]
