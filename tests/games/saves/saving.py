"""Small saves, written as the cells that were turned."""

BOARD = "3x3:9d8a6cc41"


def log(*cells, board=BOARD):
    moves = [[100 * (index + 1), "cw", cell] for index, cell in enumerate(cells)]
    return {"version": 1, "game": "pipes", "board": board, "moves": moves}


def put(device, revision, replay, clock=1000, slot="classic", **more):
    body = {"revision": revision, "replay": replay, "clock": clock, **more}
    return device.put(f"saves/{slot}/", body)


def stored(device, slot="classic"):
    return device.get(f"saves/{slot}/").json()
