"""Each game's definition. The rest of the site, and the browser, ask it what a game is."""

import secrets
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.definition import Definition, Series, Slot, TableKind, Tables, Text
from games.definition import RankedGame as RankedGame
from games.rules import sprint
from games.rules.deal import deal
from games.rules.grade import RANKED_GRIDS, deal_ranked
from games.rules.grids import SQUARE
from games.rules.rush import TIME_LIMIT
from games.rules.turning import POINTS

# Notes, locks and a point that only locks are left out: they can be swept over many tiles at once.
_TURNS = frozenset({"cw", "ccw", "half", *(kind for kind, steps in POINTS.items() if steps)})


def _seed() -> int:
    return secrets.randbits(32)


_RUSH_MODES = {
    "classic": pgettext_lazy("mode of Pipe Rush", "Classic"),
    "rush": pgettext_lazy("mode of Pipe Rush", "Rush"),
    "arcade": pgettext_lazy("mode of Pipe Rush", "Arcade"),
}

RUSH = RankedGame(
    name="rush",
    label=_("Pipe Rush"),
    has_own_page=True,
    options={"mode": tuple(_RUSH_MODES)},
    deal=lambda mode: {"mode": mode, "seed": _seed()},
    table=Tables(
        TableKind(
            "rush-{mode}",
            _("Pipe Rush: {mode}"),
            {"mode": tuple(_RUSH_MODES)},
            slot="rush",
            page="/rush/?mode={mode}",
            words=_RUSH_MODES,
        )
    ),
    order="score",
    own_slots=[Slot("rush", "/rush/", synced=False)],
    race_template="race/rush.html",
    board_template="boards/rush.html",
    lateness=15_000,
    pausable=False,
    placing=frozenset({"lay"}),
    time_limit=TIME_LIMIT,
)

GRID_LABELS = {
    SQUARE: pgettext_lazy("grid", "Square"),
    "hexagonal": pgettext_lazy("grid", "Hexagonal"),
    "octagonal": pgettext_lazy("grid", "Octagonal"),
    "etrat": pgettext_lazy("grid", "Etrat"),
    "cube": pgettext_lazy("grid", "Cube"),
    "trihexagonal": pgettext_lazy("grid", "Trihexagonal"),
    "snubsquare": pgettext_lazy("grid", "Snub square"),
    "rhombitrihexagonal": pgettext_lazy("grid", "Rhombitrihexagonal"),
    "triangular": pgettext_lazy("grid", "Triangular"),
}
# From this size on, a board takes too long to be sure of one sitting.
_BIG = 15


def _pipes_tables(slot: str, *, wrap: bool, title: Text, grid_title: Text) -> Iterator[TableKind]:
    """One mode's, on every grid. Those of squares name no grid."""
    for grid, ranked in RANKED_GRIDS.items():
        for is_big, sizes in groupby(ranked.sizes, lambda size: size >= _BIG):
            is_square = grid == SQUARE
            yield TableKind(
                slot + ("-{size}" if is_square else "-{grid}-{size}"),
                title if is_square else grid_title,
                {"size": tuple(sizes), "wrap": [wrap], "grid": [grid]},
                slot=slot,
                page=f"/pipes/?mode={slot}&size={{size}}" + ("" if is_square else "&grid={grid}"),
                words={grid: GRID_LABELS[grid]},
                defaults={"grid": SQUARE} if is_square else {},
                may_pause=is_big,
            )


def _deal_pipes(size: int, wrap: bool, grid: str = SQUARE) -> dict[str, Any]:
    return {"board": deal_ranked("pipes", size, seed=_seed(), wrap=wrap, grid=grid)}


PIPES = RankedGame(
    name="pipes",
    label=_("Pipes"),
    has_own_page=True,
    options={"size": RANKED_GRIDS[SQUARE].sizes, "wrap": (False, True)},
    optional={"grid": tuple(RANKED_GRIDS)},
    deal=_deal_pipes,
    table=Tables(
        *_pipes_tables(
            "classic",
            wrap=False,
            title=_("Classic {size}×{size}"),
            grid_title=_("{grid} {size}×{size}"),
        ),
        *_pipes_tables(
            "wrap",
            wrap=True,
            title=_("Wrap {size}×{size}"),
            grid_title=_("{grid} {size}×{size}, wrapping"),
        ),
    ),
    order="time",
    own_slots=[
        Slot("classic", "/pipes/?mode=classic"),
        Slot("wrap", "/pipes/?mode=wrap"),
        Slot("custom", "/pipes/?mode=custom", synced=False),
        Slot("journey", "/journey/play/", listed=False),
    ],
    race_template="race/puzzle.html",
    board_template="boards/puzzle.html",
    lateness=5_000,
    placing=_TURNS,
    forfeits=True,
    coached=True,
)

_FLOW_SIZES = range(4, 9)
_SPEEDS = {
    "gentle": pgettext_lazy("speed in a table's title", "gentle"),
    "steady": pgettext_lazy("speed in a table's title", "steady"),
    "quick": pgettext_lazy("speed in a table's title", "quick"),
}

FLOW = RankedGame(
    name="flow",
    label=_("Flow"),
    has_own_page=True,
    options={"size": _FLOW_SIZES, "wrap": (False, True), "speed": tuple(_SPEEDS)},
    optional={"grid": (SQUARE,)},
    deal=lambda size, wrap, speed, grid=SQUARE: {
        "speed": speed,
        "board": deal_ranked("flow", size, seed=_seed(), wrap=wrap, speed=speed, grid=grid),
    },
    table=Tables(
        TableKind(
            "flow-walls-{size}-{speed}",
            _("Flow {size}×{size}, walled, {speed}"),
            {"size": _FLOW_SIZES, "wrap": [False], "speed": tuple(_SPEEDS)},
            slot="flow",
            page="/pipes/?mode=flow&edges=walls&size={size}&speed={speed}",
            words=_SPEEDS,
        ),
        TableKind(
            "flow-wrap-{size}-{speed}",
            _("Flow {size}×{size}, wrapping, {speed}"),
            {"size": _FLOW_SIZES, "wrap": [True], "speed": tuple(_SPEEDS)},
            slot="flow",
            page="/pipes/?mode=flow&edges=wrap&size={size}&speed={speed}",
            words=_SPEEDS,
        ),
    ),
    order="time",
    own_slots=[
        Slot("flow", "/pipes/?mode=flow"),
        Slot("journey-flow", "/journey/play/", listed=False),
    ],
    race_template="race/flow.html",
    board_template="boards/flow.html",
    lateness=5_000,
    placing=_TURNS,
    forfeits=True,
    coached=True,
)

SPRINT = RankedGame(
    name="sprint",
    label=_("Sprint"),
    summary=_("Three minutes. Turn the tiles until all are joined, on as many boards as you can."),
    has_kit=True,
    options={},
    deal=lambda: {"seed": _seed()},
    table=lambda: "sprint",
    order="score",
    unit="boards",
    # The last move waits for the next sending, as no move ends the game.
    lateness=10_000,
    pausable=False,
    placing=_TURNS,
    time_limit=sprint.TIME_LIMIT,
    counts_down=True,
)

CONNECT_SIZES = range(4, 9)


def _deal_connect(size: int) -> dict[str, Any]:
    seed = _seed()
    return {"board": deal("connect", size, seed=seed), "seed": seed}


CONNECT = Definition(
    name="connect",
    label=_("Pipe Connect"),
    has_own_page=True,
    options={"size": CONNECT_SIZES},
    deal=_deal_connect,
    table=Tables(
        TableKind(
            "connect-{size}",
            _("Pipe Connect {size}×{size}"),
            {"size": CONNECT_SIZES},
            slot="connect",
            page="/connect/",
        )
    ),
    order="turns",
    own_slots=[Slot("connect", "/connect/")],
    race_template="race/connect.html",
    board_template="boards/connect.html",
    highest_best=9_999,
)

# The games that can be runs.
CATALOG = {game.name: game for game in (RUSH, PIPES, FLOW, SPRINT)}

# A higher app adds its series when Django starts.
SERIES: list[Series] = []


def definitions() -> dict[str, Definition]:
    return {**CATALOG, CONNECT.name: CONNECT}


def slots() -> list[tuple[Definition, Slot]]:
    owners = [(game, game.slots) for game in definitions().values()]
    owners += [(series.game, series.slots) for series in SERIES]
    return [(game, slot) for game, owned in owners for slot in owned]


def table_kinds() -> list[tuple[Definition, TableKind]]:
    standing = [(game, kind) for game in definitions().values() for kind in game.table_kinds]
    return [*standing, *((series.game, series.tables) for series in SERIES)]


@cache
def standard_tables() -> dict[str, RankedGame]:
    return {table: game for game in CATALOG.values() for table in game.tables}
