"""A batch of moves that another request overtakes between its read and its write."""

import pytest

from games import log

FIRST, SECOND, OTHER = [100, "cw", 0], [200, "cw", 1], [100, "cw", 2]


@pytest.fixture
def play(guest):
    return guest.start(game="pipes", size=4)


@pytest.fixture
def overtaken(play, monkeypatch):
    """Posts one body, and another whole while the first has read the run but not written."""

    def post(body):
        return play.visitor.post(f"runs/{play.id}/moves/", {"from": 0, "moves": [], **body})

    def race(slow, quick):
        def write_late(*values):
            monkeypatch.setattr(log, "write_progress", write)
            assert post(quick).status_code == 200
            return write(*values)

        write = log.write_progress
        monkeypatch.setattr(log, "write_progress", write_late)
        return post(slow)

    return race


def test_only_the_moves_that_are_still_new_are_added(play, overtaken):
    assert overtaken({"moves": [FIRST, SECOND]}, {"moves": [FIRST]}).json()["count"] == 2
    assert play.read()["replay"]["moves"] == [FIRST, SECOND]


def test_moves_that_now_differ_are_refused(play, overtaken):
    assert overtaken({"moves": [FIRST, SECOND]}, {"moves": [OTHER]}).json()["code"] == "differs"
    assert play.read()["replay"]["moves"] == [OTHER]


def test_a_pause_is_not_written_over(play, overtaken):
    assert overtaken({"moves": [FIRST]}, {"paused": True}).status_code == 200
    run = play.read()
    assert (run["paused"], run["replay"]["moves"]) == (True, [FIRST])


def test_nothing_is_added_to_a_run_that_has_just_ended(play, overtaken):
    end = {"outcome": {"status": "unsolved", "time": 0, "turns": 0, "hinted": False}}
    assert overtaken({"moves": [FIRST]}, end).json()["code"] == "ended"
    assert play.read()["replay"]["moves"] == []
