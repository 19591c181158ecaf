"""The daily's result page over HTTP, on a busy day and a quiet one. `python -m benchmarks.daily`"""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack

from benchmarks.figures import medians, report
from games.rules.replay import replay
from tests.plays import solving_moves
from tests.site import Site, prepared_site
from tests.web import WebPlayer

FEW, MANY = 1_000, 100_000
# The first lies where the times are thickest, and the second behind nearly all of them.
TIMES = {"a usual time": 60_001, "a slow time": 400_000}

START_EARLIER = """
from datetime import timedelta
from django.db.models import F
from games.models import Run
Run.objects.filter(id="{run}").update(started_at=F("started_at") - timedelta(milliseconds={time}))
"""


def result_page(site: Site, time: int, attempts: int) -> Callable[[], object]:
    """Solves the daily in this time, and gives a function that asks for all that its page does."""
    player = WebPlayer(site.url)
    run = player.call("POST", "daily/attempt/")
    site.python(START_EARLIER.format(run=run["id"], time=time))
    moves = solving_moves(run["replay"], start=time, gap=0)
    outcome = replay({**run["replay"], "moves": moves})
    player.call("POST", f"runs/{run['id']}/moves/", {"from": 0, "moves": moves, "outcome": outcome})
    player.call("PUT", f"runs/{run['id']}/entry/", {"name": f"In {time}", "country": "DE"})
    player.verdict(run["id"])

    def load() -> None:
        player.session.get(f"{site.url}/daily/").raise_for_status()
        day = player.call("GET", "daily/")["date"]
        rank = player.call("GET", f"runs/{run['id']}/")["ranks"]["world"]
        times = player.call("GET", f"daily/{day}/")["times"]
        assert times["count"] > attempts
        assert abs(times["beaten"] - (1 - rank / times["count"])) < 0.01

    return load


def main() -> bool:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with ExitStack() as stack:
        pages = []
        for attempts in (FEW, MANY):
            site = stack.enter_context(prepared_site(PIPEYARD_RATE_LIMITS="0"))
            site.manage("migrate")
            site.python(f"from benchmarks.daily_rows import fill; fill({attempts})")
            site.start()
            pages.append([result_page(site, time, attempts) for time in TIMES.values()])
        met = []
        for what, quiet, busy in zip(TIMES, *pages, strict=True):
            few, many = medians(quiet, busy, rounds=100)
            figures = f"{few:.1f} ms at {FEW:,} attempts and {many:.1f} ms at {MANY:,}"
            met.append(report(f"the result page of {what}, {figures}", many / few, 1.5, "times"))
        return all(met)


if __name__ == "__main__":
    sys.exit(not main())
