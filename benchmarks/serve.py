"""The embedded default: start, finish to verified, and memory. `python -m benchmarks.serve`"""

import sys
from statistics import median

from benchmarks.figures import milliseconds, report
from tests.processes import family
from tests.site import prepared_site
from tests.web import WebPlayer, quick_finish

GAMES = 50
PAGES = ["/", "/rush/", "/pipes/", "/daily/", "/leaderboard/", "/accounts/login/"]


def finish_to_verified(player: WebPlayer, name: str) -> float:
    run = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
    end = quick_finish(run)

    def finish() -> None:
        player.call("POST", f"runs/{run['id']}/moves/", end)
        assert player.verdict(run["id"])["status"] == "verified"

    spent = milliseconds(finish)
    player.call("PUT", f"runs/{run['id']}/entry/", {"name": name, "country": "DE"})
    return spent


def main() -> bool:
    with prepared_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0") as site:
        starts = [milliseconds(site.start) / 1000]
        for _ in range(5):
            site.stop()
            starts.append(milliseconds(site.start) / 1000)
        player = WebPlayer(site.url)
        waits = [finish_to_verified(player, f"Player {number}") for number in range(GAMES)]
        for page in PAGES:
            player.session.get(site.url + page).raise_for_status()
        player.table()
        memory = [process.memory_full_info() for process in family(site.process)]

    # The processes share most of their pages. PSS, which only Linux has, counts each page once.
    megabytes = sum(getattr(each, "pss", each.rss) for each in memory) / 1e6
    resident = sum(each.rss for each in memory) / 1e6
    slowest = f"finish to verified, slowest of {GAMES} (median {median(waits):.0f} ms)"
    met = [
        report("first start, which makes the database and static files", starts[0], 3, "s"),
        report("later starts, median of 5", median(starts[1:]), 3, "s"),
        report(slowest, max(waits), 1000, "ms"),
        report(f"memory of all processes (their RSS adds to {resident:.0f})", megabytes, 300, "MB"),
    ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
