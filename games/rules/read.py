"""Boards as people bring them: a Net game ID, a link that holds one, or a hexapipes file."""

import json
import re
import unicodedata
from typing import Any

from .board import Board, make_board, parse_board
from .game import ReplayError, whole

MAX_TEXT = 1_000_000

# Net's parameters: the size, `w` to wrap, and options that matter only to its own dealer.
_SIZE = r"(?<![\w.])(\d{1,9})(?: ?[x×*] ?(\d{1,9}))? ?(w?)(?:b[\d.]{1,12})?a? ?"
_HEAD = re.compile(f"{_SIZE}:", re.ASCII)
_SEED = re.compile(f"{_SIZE}#", re.ASCII)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


def read_board(text: str) -> Board:
    """Read one board from pasted text or a file's. Raises a ReplayError that names the cause."""
    if len(text) > MAX_TEXT:
        raise ReplayError("The text is too big to be a board.")
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).strip()
    if not plain:
        raise ReplayError("There is no board: the text is empty.")
    return _read_file(read_json(plain)) if plain.startswith("{") else _read_id(plain)


def read_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ReplayError(f"The text is not valid JSON: {error}.") from None
    except (ValueError, RecursionError):
        raise ReplayError("The text is not valid JSON: too deep, or a number too long.") from None


def _read_id(text: str) -> Board:
    plain = re.sub(r"[\s\x00-\x1f\x7f-\x9f>]+", " ", _unescape_link(text).lower())
    link = re.search(r"/puzzles/js/(\w{1,20})\.html", plain, re.ASCII)
    if link and link[1] != "net":
        raise ReplayError(f"The link is to the puzzle {link[1]}, not to Net.")
    heads = list(_HEAD.finditer(plain))
    if not heads and _SEED.search(plain):
        raise ReplayError(
            "That is a random seed (with #), not a board: copy Net's game ID, which has a colon."
        )
    if not heads:
        raise ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.")
    head = heads.pop()
    if any(earlier[2] for earlier in heads):
        raise ReplayError("There is more than one board: take one at a time.")
    width, height, wrap = head.groups()
    # A link may go on after the ID, and a sentence or a mail program may add its own marks.
    tiles = re.sub(r"""[ ="'`‘’“”.,;!)\]]""", "", plain[head.end() :].partition("&")[0])
    if stray := re.search("^[vh]|[^0-9a-fvh]", tiles):
        raise ReplayError(f'The board has "{stray[0]}" where a tile (0-9, a-f) should be.')
    return parse_board(f"{width}x{height or width}{wrap}:{tiles}")


def _unescape_link(text: str) -> str:
    text = re.sub("(?i)%(?:25)?c3%(?:25)?97", "x", text)
    return re.sub("(?i)%(?:25)?([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), text)


def _read_file(file: dict[str, Any]) -> Board:
    """A hexapipes puzzle, or anything with a `board`, such as a replay."""
    if isinstance(file.get("board"), str):
        return _read_id(file["board"])
    if not isinstance(file.get("tiles"), list):
        raise ReplayError('The file has no "board" and no "tiles".')
    grid = file.get("grid", "hexagonal")
    if not isinstance(grid, str) or grid.strip().lower() != "square":
        name = grid[:20] if isinstance(grid, str) else "unknown"
        raise ReplayError(f"The file's grid is {name}: only a square grid can be played.")
    width, height = whole(file.get("width")), whole(file.get("height"))
    wrap = file.get("wrap", False)
    if width is None or height is None or not isinstance(wrap, bool):
        raise ReplayError('The file needs a whole "width" and "height", and "wrap" true or false.')
    if not all(whole(tile) in range(16) for tile in file["tiles"]):
        raise ReplayError("The file's tiles must be whole numbers from 0 to 15.")
    return make_board(width, height, wrap, [int(tile) for tile in file["tiles"]])
