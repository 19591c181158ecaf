"""A run's timing as dots, ready for the template `desk/plot.html`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from games.models import Batch

# The area inside the axes, in the units of the template's viewBox.
WIDTH, HEIGHT = 400, 240


@dataclass(frozen=True)
class Plot:
    title: str
    summary: str
    y_label: str
    # Where each is drawn, and its value in seconds.
    x_ticks: list[tuple[int, str]]
    y_ticks: list[tuple[int, str]]
    dots: str
    diagonal: bool


def timing_plots(batches: Sequence[Batch]) -> list[Plot]:
    arrivals = [(move[0], batch.arrived) for batch in batches for move in batch.moves]
    gaps = [(after, after - before) for (before, _), (after, _) in pairwise(arrivals)]
    return [_arrivals(arrivals, len(batches)), _gaps(gaps)] if gaps else []


def _arrivals(points: Sequence[tuple[int, int]], batches: int) -> Plot:
    delays = [(arrived - made) / 1000 for made, arrived in points]
    summary = (
        f"{len(points):,} moves came in {batches:,} {'batch' if batches == 1 else 'batches'}, "
        f"{min(delays):,.1f} to {max(delays):,.1f} s after their game time. "
        "Steps above the dashed line are normal, and a tall step is a lost signal."
    )
    end = max(map(max, points))
    return _plot("Game time against arrival time", summary, "Arrival", points, end, end, True)


def _gaps(points: Sequence[tuple[int, int]]) -> Plot:
    times, gaps = zip(*points, strict=True)
    summary = (
        f"Gaps run from {min(gaps):,} to {max(gaps):,} ms, and half are within "
        f"{median(gaps):,.0f} ms. A hand scatters the dots, and a script lines them up."
    )
    return _plot("Gaps between moves", summary, "Gap", points, max(times), max(gaps), False)


def _plot(
    title: str,
    summary: str,
    y_label: str,
    points: Sequence[tuple[int, int]],
    x_end: int,
    y_end: int,
    diagonal: bool,
) -> Plot:
    xs, ys = _ticks(x_end), _ticks(y_end)

    def place(x: int, y: int) -> tuple[int, int]:
        return round(WIDTH * max(0, x) / xs[-1]), round(HEIGHT * (1 - max(0, y) / ys[-1]))

    # Moves that fall on the same spot are drawn once, which keeps an hour's game small.
    spots = sorted({place(x, y) for x, y in points})
    return Plot(
        title,
        summary,
        y_label,
        x_ticks=[(place(x, 0)[0], f"{x / 1000:g}") for x in xs],
        y_ticks=[(place(0, y)[1], f"{y / 1000:g}") for y in ys],
        dots="".join(f"M{x} {y}h0" for x, y in spots),
        diagonal=diagonal,
    )


def _ticks(end: int) -> range:
    """Round numbers from 0 to just past the end, in at most six steps."""
    end = max(end, 10)
    power: int = 10 ** math.floor(math.log10(end / 6))
    step = next(power * factor for factor in (1, 2, 5, 10) if 6 * power * factor > end)
    return range(0, end + step + 1, step)
