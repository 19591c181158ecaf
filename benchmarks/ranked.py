"""What the server spends on dealing a ranked board or a giant. `python -m benchmarks.ranked`"""

import sys
from functools import partial
from statistics import mean

from benchmarks.figures import report
from benchmarks.rules import cpu_ms
from games.rules.giant import deal_giant
from games.rules.grade import RANKED_GRIDS, deal_ranked

DEALS = 20
GIANTS = 4


def ranked(grid: str, size: int, wrap: bool) -> bool:
    deal = partial(deal_ranked, "pipes", size, wrap=wrap, grid=grid)
    times = [cpu_ms(partial(deal, seed=seed)) for seed in range(DEALS)]
    what = f"{grid} {size}{' wrapped' * wrap}, mean {mean(times):.1f} ms, slowest"
    return report(what, max(times), 200, "ms")


def giant(grid: str) -> bool:
    times = [cpu_ms(partial(deal_giant, grid, seed=seed)) / 1000 for seed in range(GIANTS)]
    return report(f"a giant on {grid}, mean {mean(times):.2f} s, slowest", max(times), 10, "s")


if __name__ == "__main__":
    results = [
        ranked(grid, size, wrap)
        for grid, (sizes, _) in RANKED_GRIDS.items()
        for size in sizes
        for wrap in (False, True)
    ]
    results += map(giant, RANKED_GRIDS)
    sys.exit(not all(results))
