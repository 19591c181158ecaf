"""Periods and a full group, on a big table against a small one. `python -m benchmarks.periods`"""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from benchmarks.figures import medians, report
from benchmarks.sites import fill_table, public_site
from tests.site import Site, prepared_site
from tests.web import WebPlayer

Requests = dict[str, Callable[[], object]]

SMALL = 10_000
SPANS = ("day", "week", "month")
GROUP_PAGE_MS = 30

# Prints the group's code, and for each scope a cursor that 75 rows will follow.
FILL = """
from benchmarks.period_rows import fill_group, fill_periods, vacuum
from leaderboard.models import Standing
fill_periods()
print(fill_group({games_each}))
vacuum()
for scope in ("", "DE"):
    rows = Standing.objects.filter(table="rush-classic", scope=scope).order_by("-position")
    print(bytes(rows[74].position).hex())
"""


def requests_of(site: Site, entries: int, games_each: int) -> tuple[Requests, Requests]:
    """Those of the periods, and those of the group."""
    code, *cursors = site.python(FILL.format(games_each=games_each)).split()
    visitor, last = WebPlayer(site.url), WebPlayer(site.url)
    last.call("POST", f"groups/{code}/members/", {"name": "Last"})
    run = last.play("Last", "DE")
    assert last.call("GET", f"runs/{run['id']}/news/")["best"]["rank"] == run["ranks"]["country"]
    periods: Requests = {
        "the last player's news": partial(last.call, "GET", f"runs/{run['id']}/news/")
    }
    group: Requests = {}
    for span in SPANS:
        for scope, country, cursor in zip(("world", "country"), ("", "DE"), cursors, strict=True):
            first = f"leaderboards/rush-classic/?period={span}&country={country}"
            deep = f"{first}&cursor={cursor}"
            assert visitor.call("GET", deep)["results"][0]["rank"] == run["ranks"][scope] - 74
            assert last.call("GET", first)["me"]["rank"] == run["ranks"][scope]
            periods[f"{span}, {scope}, deep page"] = partial(visitor.call, "GET", deep)
            periods[f"{span}, {scope}, first page with own row"] = partial(last.call, "GET", first)
    assert run["ranks"]["world"] == entries + 1
    for span in ("", *SPANS):
        page = f"leaderboards/rush-classic/?group={code}&period={span}"
        assert last.call("GET", page)["me"]["rank"] == 499
        group[f"a group's table, {span or 'all time'}"] = partial(last.call, "GET", page)
    group["a group's members"] = partial(last.call, "GET", f"groups/{code}/")
    return periods, group


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=1_000_000)
    parser.add_argument("--games-each", type=int, default=100, help="entries of each member")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--embedded", action="store_true", help="on SQLite, not PostgreSQL")
    options = parser.parse_args()
    with ExitStack() as stack:

        def start(entries: int) -> tuple[Requests, Requests]:
            if options.embedded:
                site = stack.enter_context(prepared_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0"))
                fill_table(site, entries)
                site.start()
            else:
                cluster = public_site(entries=entries, PIPEYARD_RATE_LIMITS="0")
                site = stack.enter_context(cluster).site
            return requests_of(site, entries, options.games_each)

        (big, group), (small, _) = start(options.entries), start(SMALL)
        met = []
        for what in small:
            few, many = medians(small[what], big[what], rounds=options.rounds)
            what += f", {few:.1f} ms at {SMALL:,} and {many:.1f} ms at {options.entries:,}"
            met.append(report(what, many / few, 1.5, "times"))
        for what, ask in group.items():
            met.append(report(what, medians(ask, rounds=options.rounds)[0], GROUP_PAGE_MS, "ms"))
        return all(met)


if __name__ == "__main__":
    sys.exit(not main())
