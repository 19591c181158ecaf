"""Saving a 12×12 game of 1,000 moves, over HTTP. `python -m benchmarks.save`"""

import sys

from benchmarks.figures import milliseconds, percentile, report
from benchmarks.sites import public_site
from tests.site import running_site
from tests.web import WebPlayer

MOVES, MOVES_A_BATCH, ROUNDS = 1_000, 5, 200
TARGET = 30


def measure(name: str, url: str) -> bool:
    """The dearest kind of save: a run's, which is also compared with the run's own log."""
    player = WebPlayer(url)
    run = player.call("POST", "runs/", {"game": "pipes", "size": 12})
    moves = [[index, "cw", index * 37 % 144] for index in range(MOVES)]
    for start in range(0, MOVES, MOVES_A_BATCH):
        batch = {"from": start, "moves": moves[start : start + MOVES_A_BATCH]}
        player.call("POST", f"runs/{run['id']}/moves/", batch)
    body = {"revision": 0, "replay": {**run["replay"], "moves": moves}, "run": run["id"]}

    def save() -> None:
        """One request, and the whole round trip counts as the server's time."""
        saved = player.call("PUT", "saves/classic/", {**body, "clock": MOVES + body["revision"]})
        assert (saved["revision"], saved["run"]) == (body["revision"] + 1, run["id"])
        body["revision"] += 1

    times = [milliseconds(save) for _ in range(ROUNDS)]
    what = f"{name}, a save in one request (95 in 100 within {percentile(times, 95):.1f} ms)"
    return report(f"{what}, median", percentile(times, 50), TARGET, "ms")


def main() -> bool:
    with running_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0") as site:
        embedded = measure("embedded", site.url)
    with public_site(entries=0, PIPEYARD_RATE_LIMITS="0") as cluster:
        return measure("PostgreSQL", cluster.site.url) and embedded


if __name__ == "__main__":
    sys.exit(not main())
