import pytest

from games.catalog import PIPES
from games.models import Run
from games.rules.board import parse_board
from games.rules.grade import RANKED_GRIDS


def start(guest, **options):
    return guest.post("runs/", {"game": "pipes", **options})


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("grid", sorted(RANKED_GRIDS.keys() - {"square"}))
def test_every_grid_is_dealt_for_a_table_of_its_own(guest, grid, wrap):
    size = RANKED_GRIDS[grid].sizes[0]

    run = start(guest, grid=grid, size=size, wrap=wrap).json()

    board = parse_board(run["replay"]["board"])
    assert (board.tiling.grid, board.width, board.wrap) == (grid, size, wrap)
    assert run["table"] == f"{'wrap' if wrap else 'classic'}-{grid}-{size}"
    assert guest.get(f"leaderboards/{run['table']}/").status_code == 200


def test_the_grid_is_square_unless_given(guest):
    tables = [start(guest, size=6, **more).json()["table"] for more in ({}, {"grid": "square"})]
    assert tables == ["classic-6", "classic-6"]
    assert PIPES.table(size=6, wrap=True) == "wrap-6"


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({"grid": "hexagonal", "size": 6}, "size", "one of: 5, 7, 10, 15."),
        ({"grid": "penrose", "size": 5}, "grid", "penrose"),
        ({"game": "flow", "grid": "hexagonal", "size": 5, "speed": "quick"}, "grid", "hexagonal"),
    ],
)
def test_what_a_grid_lacks_is_refused_with_the_cause(guest, options, field, cause):
    refused = start(guest, **options)

    assert (refused.status_code, refused.json()["field"]) == (400, field)
    assert cause in refused.json()["error"]
    assert not Run.objects.exists()


@pytest.mark.parametrize(
    ("grid", "size", "may_pause"),
    [
        ("square", 12, False),
        ("square", 15, True),
        ("hexagonal", 10, False),
        ("hexagonal", 15, True),
    ],
)
def test_only_big_boards_may_be_paused(guest, grid, size, may_pause):
    run = start(guest, grid=grid, size=size).json()

    paused = guest.post(f"runs/{run['id']}/moves/", {"from": 0, "moves": [], "paused": True})

    assert bool(paused.json()["warning"]) != may_pause
