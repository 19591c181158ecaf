"""Bad bodies, and both sides of each limit of the API."""

import json

import pytest

from config.api.limits import GENERAL
from games.api import RunsView
from leaderboard.api import EntryView

START = '{"game": "rush", "mode": "classic", "extra": %s}'
BROKEN = {
    "cut short": b'{"game": ',
    "not UTF-8": b'{"game": "\xff"}',
    "a list": b"[]",
    "null": b"null",
    "deep lists": b"[" * 100_000,
    "deep objects": b'{"a":' * 5_000 + b"1" + b"}" * 5_000,
    "NaN": START % "NaN",
    "infinity": START % "1e999",
    "endless digits": START % ("9" * 5_000),
    "NUL": START % r'"\u0000"',
    "half a character": START % r'"\ud800"',
}


@pytest.mark.parametrize("problem", BROKEN)
def test_broken_json_is_refused_on_each_route(guest, problem):
    run = f"runs/{guest.start().id}"
    writes = [(guest.post, "runs/"), (guest.post, f"{run}/moves/"), (guest.put, f"{run}/entry/")]
    for write, path in writes:
        answer = write(path, BROKEN[problem])
        assert (answer.status_code, answer.json()["code"]) == (400, "bad_json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_from_other_editors_is_read(guest, encoding):
    assert guest.post("runs/", (START % 0).encode(encoding)).status_code == 201


def test_other_mistakes_are_answered_in_json_too(guest):
    answers = {
        404: guest.post("nothing/"),
        405: guest.delete("runs/"),
        415: guest.post("runs/", "game=rush", content_type="text/plain"),
    }
    for status, answer in answers.items():
        assert (answer.status_code, bool(answer.json()["error"])) == (status, True)


@pytest.mark.parametrize(("size", "status"), [(2**20, 201), (2**20 + 1, 413)])
def test_a_request_may_be_one_megabyte(guest, size, status):
    answer = guest.post("runs/", (START % 0).ljust(size))
    assert (answer.status_code, answer["Content-Type"]) == (status, "application/json")


@pytest.mark.parametrize(("depth", "status"), [(16, 201), (17, 400)])
def test_json_may_be_sixteen_deep(guest, depth, status):
    inner = "[" * (depth - 1) + "0" + "]" * (depth - 1)
    assert guest.post("runs/", START % inner).status_code == status


def test_a_game_may_have_fifty_thousand_moves(guest):
    play = guest.start("pipes")
    moves = [[0, "lock", 0]] * 50_000
    assert play.send([*moves, moves[0]]).json()["code"] == "bad_moves"
    assert play.send(moves).json()["count"] == 50_000
    assert "50,000" in play.send(moves[:1]).json()["error"]
    assert play.finish()["outcome"]["status"] == "unsolved"


def test_a_request_that_carries_a_game_may_be_two_megabytes(guest):
    moves, body = f"runs/{guest.start().id}/moves/", '{"from": 0, "moves": []}'
    assert guest.post(moves, body.ljust(2**21)).status_code == 200
    for send, path in ((guest.post, moves), (guest.put, "saves/classic/")):
        assert "the limit is 2 MB" in send(path, body.ljust(2**21 + 1)).json()["error"]
    assert "the limit is 1 MB" in guest.post("runs/", body.ljust(2**21)).json()["error"]


@pytest.mark.parametrize(("length", "status"), [(500, 200), (501, 400)])
def test_an_outcome_may_have_five_hundred_characters(guest, length, status):
    outcome = {"a": "x" * (length - len(json.dumps({"a": ""})))}
    assert guest.start().send(outcome=outcome).status_code == status


@pytest.mark.parametrize(
    ("allowed", "ask"),
    [
        (600, lambda visitor: visitor.get("runs/00000000-0000-0000-0000-000000000000/")),
        (119, lambda visitor: visitor.post("runs/")),
        (120, lambda visitor: visitor.put("runs/00000000-0000-0000-0000-000000000000/entry/")),
    ],
)
def test_a_session_has_its_share_of_each_minute(guest, stranger, clock, allowed, ask):
    guest.start()
    guest.start()  # The first start of this session to count: the one before made the session.
    assert 429 not in {ask(guest).status_code for _ in range(allowed)}
    refused = ask(guest)
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert ask(stranger).status_code != 429
    clock.advance(seconds=60)
    assert ask(guest).status_code != 429


@pytest.mark.parametrize(
    ("limit", "each_minute"), [(GENERAL, 60), (RunsView.rate_limit, 6), (EntryView.rate_limit, 6)]
)
def test_a_school_of_two_hundred_fits_behind_one_address(limit, each_minute):
    assert 200 * each_minute <= limit.per_address * 60 / limit.seconds
