import json

from games.rules.text import decode_text
from tests.games.rules.spellings import BOARD, HEXAPIPES, NET_PAGE, SAVINGS, SPELLINGS, net_save
from tests.games.rules.twin import in_both


def hexapipes(**changes):
    return json.dumps({key: value for key, value in (HEXAPIPES | changes).items() if value != ...})


CAUSES = {
    " \n": "empty",
    "hello": "not a game ID",
    BOARD[:-1]: "needs 25, not 24",
    BOARD + "1": "needs 25, not 26",
    BOARD[:-1] + "g": 'has "g" where a tile',
    "2x2:v8836": 'has "v" where a tile',
    "5x5#123456789": "random seed",
    "5w#banana": "random seed",
    f"{NET_PAGE}#5x5%23123456789": "random seed",
    f"{NET_PAGE.replace('net', 'netslide')}#3x3b1:9d8a6cc41": "netslide, not to Net",
    f"{BOARD}\n{BOARD}": "more than one board",
    f"{BOARD} or {BOARD}?": "more than one board",
    f"{BOARD} 12": "needs 25, not 27",
    f"{BOARD}1 have fun": "where a tile",
    net_save() * 2: "more than one board",
    net_save(GAME="Netslide"): "netslide, not of Net",
    net_save(DESC=...): "not whole",
    net_save(DESC="123"): "needs 25, not 3",
    "101x2:": "too big",
    "1x5:8aaa2": "too small",
    "2x2w:8836": "too small",
    "2x2:0000": "only holes",
    "{": "not valid JSON",
    "{}": 'no "board" and no "tiles"',
    hexapipes(grid="etrat"): "grid is etrat",
    hexapipes(grid=..., tiles=[64] * 25): "do not fit the hexagonal grid: tile 0",
    hexapipes(
        grid="etrat", tiles=[1] * 3 + [2] * 42
    ): "tile 3 must be a whole number that is a sum of some of 1, 4, 8",
    hexapipes(grid="cube", tiles=[-1] * 27): "do not fit the cube grid",
    hexapipes(grid="cube", tiles=["1"] * 27): "do not fit the cube grid",
    hexapipes(grid="penrose"): 'Unknown grid "penrose"',
    hexapipes(grid="octagonal", width=100, height=51): "10,000 cells",
    "hexagonal-2x2:010905": "needs 4, not 3",
    "hexagonal-2x2:0109050301": "needs 4, not 5",
    "hexagonal-2x2:010905g3": 'has "g" where a tile',
    "hexagonal-2x2:01090540": "Tile 3 has an opening or a wall on a side that it lacks",
    "hexagonal-2x2:01z090503": "Tile 0 has an opening or a wall on a side that it lacks",
    f"hexagonal-2x2:01090503 or {BOARD}": "more than one board",
    hexapipes(width=4): "needs 20, not 25",
    hexapipes(width=10**9): "too big",
    hexapipes(height="5"): 'whole "width" and "height"',
    hexapipes(wrap="no"): '"wrap" true or false',
    hexapipes(tiles=[16] * 25): "0 to 15",
    hexapipes(tiles=[True] * 25): "0 to 15",
}


def test_every_spelling_gives_the_same_board():
    boards = dict(zip(SPELLINGS, in_both("readBoard", SPELLINGS.values()), strict=True))
    assert boards == dict.fromkeys(SPELLINGS, BOARD)


def test_walls_and_holes_are_kept():
    assert in_both("readBoard", ["3:9D8V A6H\nC C4V H0"]) == ["3x3:9d8va6hcc4vh0"]
    assert in_both("readBoard", ["2x2:8836h have fun", "2x2:8836 have fun"]) == [
        "2x2:8836h",
        "2x2:8836",
    ]


def test_an_id_of_another_grid_is_read_however_it_is_spelt():
    board = "hexagonal-2x2:01s090503t"
    spellings = [
        board.upper(),
        f"At 1:23 I got {board}, have fun",
        "> Hexagonal - 2×2: 01s090\r\n> 503\r\n> t\r\n",
        f"https://example.com/pipes/?board={board.replace(':', '%3A')}&from=mail",
    ]
    assert set(in_both("readBoard", spellings)) == {board}


def test_a_hexapipes_file_is_read_among_other_words():
    file = hexapipes(grid=..., width=2, height=2, wrap=..., tiles=[1, 9, 5, 3])
    texts = [f"// from a friend\n{file}", f"Try {file}, and have fun", f"```json\n{file}\n```"]
    assert set(in_both("readBoard", texts)) == {"hexagonal-2x2:01090503"}


def test_each_refusal_names_its_cause():
    for answer, cause in zip(in_both("readBoard", CAUSES), CAUSES.values(), strict=True):
        assert cause in answer["error"]


def test_every_encoding_gives_the_same_text():
    assert {decode_text(save("5×5: é")).strip() for save in SAVINGS.values()} == {"5×5: é"}
    assert decode_text("“5×5” €".encode("windows-1252")) == "“5×5” €"
    assert decode_text(b"") == ""
