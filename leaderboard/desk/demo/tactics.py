"""Which moves a simulated player makes."""

from collections.abc import Iterator
from functools import singledispatch

from games.rules.board import distances
from games.rules.game import Game, Header, Move
from games.rules.level import CELLS, WIDTH, beside
from games.rules.replay import GAMES
from games.rules.rush import LEVEL_BREAK, Rush, deal_queue
from games.rules.solve import solve
from games.rules.tile import CROSS, SIDES, opposite, turns_between
from games.rules.turning import Turning
from leaderboard.desk.demo.hands import Hand


def play(header: Header, hand: Hand, levels: int = 3) -> list[Move]:
    """The moves of a game, until it is won or lost, or so many levels of Pipe Rush are cleared."""
    game = GAMES[header["game"]](header)
    moves = []
    for move in _plan(game, header, hand, levels):
        if not game.apply(move):
            break
        moves.append(move)
    return moves


@singledispatch
def _plan(game: Game, header: Header, hand: Hand, levels: int) -> Iterator[Move]:
    """Each kind of rules registers its own."""
    raise LookupError(f"No simulated player knows the game {header['game']}.")


@_plan.register
def _turn(game: Turning, header: Header, hand: Hand, levels: int) -> Iterator[Move]:
    """Outwards from the pump, which also stays ahead of Flow's liquid."""
    solution = solve(game.board).solution
    assert solution is not None
    steps = distances(game.board, solution)
    time = hand.look()
    for cell in sorted(range(game.cells), key=steps.__getitem__):
        turns = turns_between(game.tiles[cell], solution[cell])
        if turns == 2:
            yield [time, "cw", cell]
            time += hand.repeat()
        if turns:
            yield [time, "ccw" if turns == 3 else "cw", cell]
            time += hand.reach()


@_plan.register
def _lay(game: Rush, header: Header, hand: Hand, levels: int) -> Iterator[Move]:
    """Each piece goes on the end of the pipe if it fits and leaves room, or else far away."""
    time, queue = 0, deal_queue(header["seed"])
    for _ in range(levels):
        level = game.level
        free = set(range(CELLS)) - {level.tank, *level.crates}
        end, heading, length = beside(level.tank, level.facing), level.facing, 0
        time += hand.look()
        while length < level.goal + 2 and len(free) > 1:
            piece, entry = next(queue), opposite(heading)
            way_out = heading if piece == CROSS else piece ^ entry
            cell = max(free - {end}, key=lambda each: _distance(each, end))
            if (
                piece & entry
                and _room(beside(end, way_out), free - {end}) > level.goal + 2 - length
            ):
                cell, end, heading, length = end, beside(end, way_out), way_out, length + 1
            free.remove(cell)
            yield [time, "lay", cell]
            time += hand.reach()

        game.advance(time)
        while game.phase != "cleared" and not game.fast:
            yield [time, "pour"]
            time += hand.repeat()
            game.advance(time)
        while game.phase != "cleared" and not game.over:
            time += 100
            game.advance(time)
        time += LEVEL_BREAK
        game.advance(time)
    yield [time, "end"]


def _distance(one: int, other: int) -> int:
    return abs(one % WIDTH - other % WIDTH) + abs(one // WIDTH - other // WIDTH)


def _room(start: int, free: set[int]) -> int:
    reached = [start] if start in free else []
    for cell in reached:
        reached += {beside(cell, side) for side in SIDES} & free - set(reached)
    return len(reached)
