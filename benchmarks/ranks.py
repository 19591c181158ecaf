"""Pages and ranks over HTTP, on a big table against a small one. `python -m benchmarks.ranks`"""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from benchmarks.figures import medians, report
from benchmarks.sites import fill_table, public_site
from tests.site import Site, prepared_site
from tests.web import WebPlayer

SMALL = 10_000

# A cursor 75 rows from the end of each scope.
DEEP_CURSORS = """
from leaderboard.models import Standing
for scope in ("", "DE"):
    rows = Standing.objects.filter(table="rush-classic", scope=scope).order_by("-position")
    print(bytes(rows[75].position).hex())
"""


def requests_of(site: Site, entries: int) -> dict[str, Callable[[], object]]:
    visitor, last = WebPlayer(site.url), WebPlayer(site.url)
    run = last.play("Last", "DE")
    assert run["ranks"]["world"] == entries + 1
    asked = {"the last player's two ranks": partial(last.call, "GET", f"runs/{run['id']}/")}
    cursors = site.python(DEEP_CURSORS).split()
    for scope, country, cursor in zip(("world", "country"), ("", "DE"), cursors, strict=True):
        first = f"leaderboards/rush-classic/?country={country}"
        deep = f"{first}&cursor={cursor}"
        assert visitor.call("GET", deep)["results"][0]["rank"] == run["ranks"][scope] - 74
        assert last.call("GET", first)["me"]["rank"] == run["ranks"][scope]
        asked[f"{scope}, first page"] = partial(visitor.call, "GET", first)
        asked[f"{scope}, deep page"] = partial(visitor.call, "GET", deep)
        asked[f"{scope}, first page with the last player's row"] = partial(last.call, "GET", first)
    return asked


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=1_000_000)
    parser.add_argument("--embedded", action="store_true", help="on SQLite, not PostgreSQL")
    options = parser.parse_args()
    with ExitStack() as stack:

        def start(entries: int) -> Site:
            if not options.embedded:
                cluster = public_site(entries=entries, PIPEYARD_RATE_LIMITS="0")
                return stack.enter_context(cluster).site
            site = stack.enter_context(prepared_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0"))
            fill_table(site, entries)
            site.start()
            return site

        big, small = (requests_of(start(size), size) for size in (options.entries, SMALL))
        met = []
        for what in small:
            few, many = medians(small[what], big[what], rounds=100)
            what += f", {few:.1f} ms at {SMALL:,} and {many:.1f} ms at {options.entries:,}"
            met.append(report(what, many / few, 1.5, "times"))
        return all(met)


if __name__ == "__main__":
    sys.exit(not main())
