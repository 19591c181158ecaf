"""A batch of moves in a game's 59th minute against its first. `python -m benchmarks.append`"""

import sys
from collections.abc import Callable

from benchmarks.figures import medians, report
from benchmarks.sites import public_site
from tests.site import running_site
from tests.web import WebPlayer

BATCHES_A_MINUTE = 12
MOVES_A_BATCH = 15


def appender(player: WebPlayer) -> Callable[[], object]:
    """Sends the next batch of a new run at each call. Nothing replays it, so any moves do."""
    run = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
    progress = {"count": 0}

    def append() -> None:
        body = {"from": progress["count"], "moves": [[0, "lay", 1]] * MOVES_A_BATCH}
        progress.update(player.call("POST", f"runs/{run['id']}/moves/", body))

    return append


def measure(name: str, url: str) -> bool:
    player = WebPlayer(url)
    long_run = appender(player)
    for _ in range(58 * BATCHES_A_MINUTE):
        long_run()
    new_runs = iter([run for _ in range(20) for run in [appender(player)] * BATCHES_A_MINUTE])
    first, last = medians(lambda: next(new_runs)(), long_run, rounds=20 * BATCHES_A_MINUTE)
    what = f"{name}, {first:.1f} ms in the first minute and {last:.1f} ms from the 59th on"
    return report(what, last / first, 1.1, "times")


def main() -> bool:
    with running_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0") as site:
        embedded = measure("embedded", site.url)
    with public_site(entries=0, PIPEYARD_RATE_LIMITS="0") as cluster:
        return measure("PostgreSQL", cluster.site.url) and embedded


if __name__ == "__main__":
    sys.exit(not main())
