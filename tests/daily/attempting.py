"""Playing the daily through the API."""

from datetime import UTC, datetime

from tests.players import Play
from tests.plays import solving_moves

# The day on which the tests' clock starts, at noon.
TODAY = "2027-01-31"


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def begin(visitor):
    answer = visitor.post("daily/attempt/")
    assert answer.status_code == 201, answer.content
    return Play(visitor, answer.json())


def finish(play, time=60_000, **more):
    """Solve the board so that its clock stops at `time`. Gives the run."""
    *moves, last = solving_moves(play.header, start=0)
    # Uneven gaps, as a person leaves them.
    times = [round(time * ((index + 1) / (len(moves) + 1)) ** 0.5) for index in range(len(moves))]
    timed = [[at, *move[1:]] for at, move in zip([*times, time], [*moves, last], strict=True)]
    return play.finish(timed, **more)


def solve(visitor, time=60_000, name=None):
    play = begin(visitor)
    assert finish(play, time)["status"] == "verified"
    if name:
        assert play.enter(name).status_code == 200
    return play


def today(visitor):
    return visitor.get("daily/").json()


def streak(visitor):
    return tuple(today(visitor)["streak"].values())


def times(visitor, day=TODAY):
    return visitor.get(f"daily/{day}/").json()["times"]


def ranked_runs(visitor, day=TODAY):
    return [row["run"] for row in visitor.table(f"daily-{day}")["results"]]
