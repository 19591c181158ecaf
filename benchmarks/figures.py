"""Printing what was measured."""

import math
import time
from collections.abc import Callable, Sequence
from statistics import median


def report(what: str, figure: float, target: float, unit: str) -> bool:
    met = figure <= target
    print(f"{what}: {figure:.2f} {unit} (target {target}){'' if met else ' MISSED'}", flush=True)
    return met


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100] if values else math.inf


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def medians(*works: Callable[[], object], rounds: int) -> list[float]:
    """Milliseconds for each. They take turns, so that all meet the same noise."""
    times = [[milliseconds(work) for work in works] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]
