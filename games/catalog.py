"""The games that the server deals and times. Each is described here and nowhere else."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, Literal
from urllib.parse import urlencode

from games.rules.grade import deal_ranked


@dataclass(frozen=True)
class RankedGame:
    name: str
    # What a player may choose. Each combination has a table.
    options: Mapping[str, Sequence[Any]]
    # Both take the chosen options as keywords. The first gives the header's own fields.
    deal: Callable[..., dict[str, Any]]
    table: Callable[..., str]
    # Which field of the outcome ranks: the higher score or the lower time.
    order: Literal["score", "time"]
    # How many milliseconds after its game time the last move may arrive.
    lateness: int
    # Whether a page can hold the clock at all. If not, a reported pause means nothing.
    pausable: bool = True
    # Without a page made for it, a game gets a plain one, which shows the summary.
    has_own_page: bool = False
    summary: str = ""

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def tables(self) -> list[str]:
        """The table of every combination of options."""
        return list(self.queries)

    @property
    def queries(self) -> dict[str, str]:
        """Each table's options, as an address has them."""
        combinations = product(*self.options.values())
        chosen = (dict(zip(self.options, each, strict=True)) for each in combinations)
        return {self.table(**options): urlencode(options) for options in chosen}


def _seed() -> int:
    return secrets.randbits(32)


RUSH = RankedGame(
    name="rush",
    has_own_page=True,
    options={"mode": ("classic", "rush")},
    deal=lambda mode: {"mode": mode, "seed": _seed()},
    table=lambda mode: f"rush-{mode}",
    order="score",
    lateness=15_000,
    pausable=False,
)

PIPES = RankedGame(
    name="pipes",
    has_own_page=True,
    options={"size": range(4, 13), "wrap": (False, True)},
    deal=lambda size, wrap: {"board": deal_ranked("pipes", size, seed=_seed(), wrap=wrap)},
    table=lambda size, wrap: f"{'wrap' if wrap else 'classic'}-{size}",
    order="time",
    lateness=5_000,
)

FLOW = RankedGame(
    name="flow",
    has_own_page=True,
    options={"size": range(4, 9), "wrap": (False, True), "speed": ("gentle", "steady", "quick")},
    deal=lambda size, wrap, speed: {
        "speed": speed,
        "board": deal_ranked("flow", size, seed=_seed(), wrap=wrap, speed=speed),
    },
    table=lambda size, wrap, speed: f"flow-{'wrap' if wrap else 'walls'}-{size}-{speed}",
    order="time",
    lateness=5_000,
)

CATALOG = {game.name: game for game in (RUSH, PIPES, FLOW)}

# Pipe Connect is never a run, so the server knows no more of it than this.
CONNECT_SIZES = range(4, 9)


@cache
def standard_tables() -> dict[str, RankedGame]:
    return {table: game for game in CATALOG.values() for table in game.tables}
