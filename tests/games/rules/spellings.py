"""One board, as people really bring it."""

import codecs
import json
from urllib.parse import quote

BOARD = "5x5w:b188a58642777d96ba82ce64a"
TILES = BOARD.partition(":")[2]
NET_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/net.html"
HEXAPIPES = {
    "comment": "Día ⚅",
    "grid": "square",
    "width": 5,
    "height": 5,
    "wrap": True,
    "tiles": [int(digit, 16) for digit in TILES],
}


def net_save(**changes):
    """A game that Net saved after two moves. `...` leaves a line out."""
    fields = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Net",
        "PARAMS": "5x5w",
        "CPARAMS": "5x5w",
        "DESC": TILES,
        "UI": "O0,0;C2,2",
        "NSTATES": "3",
        "STATEPOS": "3",
    } | changes
    lines = [*fields.items(), ("MOVE", "A0,0"), ("MOVE", "L1,2")]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in lines if value != ...)


SPELLINGS = {
    "capitals": BOARD.upper(),
    "one side": f"5w:{TILES}",
    "times sign": f"5×5w:{TILES}",
    "spaces": f"  5 x 5 w : {TILES[:5]} {TILES[5:9]}\u00a0{TILES[9:]}\t",
    "broken lines": f"5x5w:\r\n{TILES[:12]}\r\n{TILES[12:]}\r\n",
    "quoted reply": f"> 5x5w:{TILES[:12]}\n> {TILES[12:]}",
    "soft break": f"5x5w:{TILES[:12]}=\n{TILES[12:]}",
    "in a sentence": f"Try game 2: “{BOARD}”.",
    "words around": f"My board: {BOARD} have fun",
    "words like tiles": f"{BOARD} be a dab hand, 41 turns",
    "times around": f"At 12:30 I did this 5x5: {BOARD} (in 1:23)?",
    "one side and a time": f"5w:{TILES} took 2:05",
    "bold": f"**{BOARD}**🙂",
    "broken, with words": f"My board: {BOARD[:15]}\n{BOARD[15:]} have fun",
    "Net's save": net_save(),
    "save with other settings": net_save(PARAMS="7x7b0.5"),
    "save with no CPARAMS": net_save(CPARAMS=...),
    "mailed save": "> " + net_save().replace(TILES[9:], f"\n{TILES[9:]}").replace("\n", "\n> "),
    "invisible": f"\ufeff{BOARD[:9]}\u200b{BOARD[9:]}\u00ad",
    "full width": "".join(chr(ord(letter) + 0xFEE0) for letter in BOARD),
    "Net's options": f"5x5wb0.25a:{TILES}",
    "link": f"<{NET_PAGE}#{BOARD}>",
    "escaped link": f"{NET_PAGE}#{quote(BOARD.replace('x', '×'))}",
    "broken link": f"{NET_PAGE[:40]}\n{NET_PAGE[40:]}#{BOARD[:9]}\n{BOARD[9:]}",
    "link with more": f"http://127.0.0.1:8000/pipes/?board={quote(BOARD)}&from=mail",
    "JSON": json.dumps({"board": BOARD, "solutions": 1}),
    "hexapipes": json.dumps(HEXAPIPES),
    "indented hexapipes": json.dumps(HEXAPIPES, indent="\t", ensure_ascii=False),
}

SAVINGS = {
    "UTF-8": lambda text: text.encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "Windows code page": lambda text: text.encode("windows-1252", "replace"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n\t")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
