"""Every grid, walled and wrapping, in both languages."""

import json
from itertools import product
from random import Random

import pytest

from games.rules.board import format_board, make_board
from games.rules.game import ReplayError
from games.rules.grids import GRIDS
from games.rules.replay import replay
from games.rules.tiling import COMPASS, make_tiling
from tests.games.rules.twin import in_both

LAYOUTS = [
    (grid, *size, wrap)
    for grid, size, wrap in product(GRIDS, [(5, 5), (6, 9), (8, 7), (10, 10)], (False, True))
]


def jumble(rng, grid, width, height, wrap, walled=0.1):
    """Any tiles at all, with holes and walls."""
    sides = make_tiling(grid, width, height, wrap).sides
    tiles = [rng.getrandbits(count) for count in sides]
    writable = 9 if grid == "square" else 255
    walls = [rng.getrandbits(count) & writable * (rng.random() < walled) for count in sides]
    return format_board(make_board(width, height, wrap, tiles, walls, grid))


def test_sides_face_each_other():
    rng = Random(1)
    for board in in_both("describe", [jumble(rng, *layout) for layout in LAYOUTS]):
        cells = board["cells"]
        for cell, sides in enumerate(cells):
            assert len({name for name, _, _ in sides}) == len(sides)
            for face, (name, other, back) in enumerate(sides):
                if other >= 0:
                    back_name, *rest = cells[other][back]
                    assert rest == [cell, face]
                    assert (COMPASS.index(name) - COMPASS.index(back_name)) % 8 == 4


def test_a_wrapping_grid_has_no_edge():
    for grid, width, height, _ in LAYOUTS:
        tiling = make_tiling(grid, width, height, True)
        assert sum(other >= 0 for other in tiling.beyond) == sum(tiling.sides)


def test_ids_and_hexapipes_files_give_back_their_boards():
    rng = Random(2)
    walled = [jumble(rng, *layout) for layout in LAYOUTS]
    assert in_both("readBoard", walled) == walled
    boards = [jumble(rng, *layout, walled=0) for layout in LAYOUTS]
    assert in_both("readBoard", map(json.dumps, in_both("toHexapipes", boards))) == boards
    assert "inner walls" in in_both("toHexapipes", ["2x2:8v836"])[0]["error"]


@pytest.mark.parametrize("game", ["flow", "connect"])
def test_only_pipes_leaves_the_squares(game):
    header = {"version": 1, "game": game, "speed": "steady", "board": "hexagonal-2x2:01090503"}
    with pytest.raises(ReplayError, match="only on squares"):
        replay(header | {"moves": []})
