"""Each kind of request has threads of its own, so that slow work delays only its own kind."""

import re
from typing import NamedTuple


class Lane(NamedTuple):
    name: str
    threads: int
    # Matches the start of a request's method and path.
    requests: re.Pattern[str]


# Whatever a game's clock waits for.
PLAY = Lane("play", 4, re.compile(r"POST /api/v1/(runs/([^/]+/moves/)?|(daily|giant)/attempt/)$"))

LANES = (
    PLAY,
    # These hash a password, merge or delete a player, or ask another site.
    Lane("accounts", 2, re.compile(r"POST (/[\w-]+)?/accounts/|\w+ /accounts/.+/callback/")),
    Lane("bulk", 2, re.compile(r"\w+ /(admin|api/schema|api/v1/me/data)/")),
    Lane("pages", 4, re.compile("")),
)

THREADS = sum(lane.threads for lane in LANES)


def lane_of(method: str, path: str) -> Lane:
    return next(lane for lane in LANES if lane.requests.match(f"{method} {path}"))
