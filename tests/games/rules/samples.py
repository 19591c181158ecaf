"""Random boards and games, from a `random.Random`."""

from games.rules.board import format_board, make_board
from games.rules.flow import SPEEDS
from games.rules.level import beside
from games.rules.replay import GAMES
from games.rules.rush import Rush, deal_queue
from games.rules.tile import CROSS, clockwise, opposite

# Elbows alone have countless solutions, and no deduction helps to find the cheapest.
TOO_HARD = "12x12w:11" + "3" * 142


def random_layout(rng, max_side):
    """A board with walls, holes and crosses, solved unless those leave it in pieces."""
    width, height = rng.randint(2, max_side), rng.randint(2, max_side)
    wrap = min(width, height) > 2 and rng.random() < 0.5
    cells = range(width * height)
    rough = rng.choice((0, 0, 0.1))
    floor = [CROSS * (cell < 2 or rng.random() > rough) for cell in cells]
    walls = [rng.choice((1, 8, 9)) * (rng.random() < rough) for _ in cells]
    grid = make_board(width, height, wrap, floor, walls)
    tiles, group = [0] * len(cells), list(cells)
    for place in rng.sample(range(4 * len(cells)), 4 * len(cells)):
        cell, side, other = place // 4, 1 << place % 4, grid.neighbours[place]
        if other >= 0 and group[cell] != group[other]:
            tiles[cell] |= side
            tiles[other] |= opposite(side)
            group = [group[cell] if name == group[other] else name for name in group]
    if not any(tiles):
        return random_layout(rng, max_side)
    return make_board(width, height, wrap, tiles, walls)


def random_board(rng, max_side, mixed=1.0):
    """A game ID with any number of solutions, with a share of its tiles turned."""
    board = random_layout(rng, max_side)
    tiles = list(board.tiles)
    if rng.random() < 0.25:
        a, b = rng.sample(range(len(tiles)), 2)
        tiles[a], tiles[b] = tiles[b], tiles[a]
    for cell in range(len(tiles)):
        for _ in range(rng.randrange(4) * (rng.random() < mixed)):
            tiles[cell] = clockwise(tiles[cell])
    return format_board(board, tiles)


def random_turning_header(rng):
    header = {"version": 1, "game": rng.choice(("pipes", "pipes", "flow", "connect"))}
    if header["game"] == "flow":
        header["speed"] = rng.choice(list(SPEEDS))
    return header | {"board": random_board(rng, 4, mixed=0.3)}


def random_move(rng, kinds, cells, time):
    """Mostly turns, and now and then a move that must be refused."""
    kind = rng.choice([*kinds, "cw", "cw"])
    time += rng.choice((0, 100, 500, 1000, 1000, 3000, -1))
    return [time, kind, rng.randint(-1, cells)] if kinds[kind] else [time, kind]


def random_turning_replay(rng):
    header = random_turning_header(rng)
    game, moves = GAMES[header["game"]](header), []
    for _ in range(rng.randrange(80)):
        move = random_move(rng, game.MOVES, game.cells, game.time)
        if game.apply(move) or rng.random() < 0.01:
            moves.append(move)
    return header | {"moves": moves}


def random_rush_replay(rng):
    """A player who extends the pipe when the piece fits, and otherwise dumps it."""
    header = {"version": 1, "game": "rush", "seed": rng.getrandbits(32)}
    header["mode"] = rng.choice(("classic", "rush"))
    game, moves, time = Rush(header), [], 0
    queue = deal_queue(header["seed"])
    piece = next(queue)
    while not game.over and len(moves) < 400:
        time += rng.choice((0, 50, 250))
        game.advance(time)
        cell, entry = _pipe_end(game)
        if cell < 0 or not piece & entry or beside(cell, _way_out(piece, entry)) < 0:
            cell = rng.choice((0, 9, 60, 69, rng.randrange(70)))
        kind = rng.choices(("lay", "pour", "end"), (1000, 5, 1))[0]
        move = [time, kind, cell] if kind == "lay" else [time, kind]
        if game.apply(move):
            moves.append(move)
            piece = next(queue) if kind == "lay" else piece
        elif rng.random() < 0.002:
            moves.append(move)
    return header | {"moves": moves}


def _way_out(piece, entry):
    return opposite(entry) if piece == CROSS else piece ^ entry


def _pipe_end(game):
    cell, side = game.level.tank, game.level.facing
    while (cell := beside(cell, side)) >= 0 and game.pieces[cell] & opposite(side):
        side = _way_out(game.pieces[cell], opposite(side))
    return cell, opposite(side)
