"""Boards as people bring them: a game ID, a link, a Net save file, or a hexapipes file."""

import json
import re
import unicodedata
from typing import Any

from .board import MAX_SIDE, Board, check_size, count_digits, parse_board
from .game import ReplayError
from .grids import GRIDS, SQUARE
from .hexapipes import from_hexapipes
from .tiling import make_tiling

MAX_TEXT = 1_000_000

# Net's parameters: the size, `w` to wrap, and options that matter only to its own dealer.
# U+FFFD is what a browser makes of ×, or of a curly quote, in a file that is not UTF-8.
_SIZE = r"(?<![\w.])(\d{1,9})(?: ?[x×*\ufffd] ?(\d{1,9}))? ?(w?)(?:b[\d.]{1,12})?a? ?"
_HEAD = re.compile(f"{_SIZE}:", re.ASCII)
_SEED = re.compile(f"{_SIZE}#", re.ASCII)
_OTHER_GRIDS = "|".join(name for name in GRIDS if name != SQUARE)
_OTHER_HEAD = re.compile(rf"\b({_OTHER_GRIDS}) ?[-–] ?{_SIZE}:", re.ASCII)
# What a sentence or a mail program may put among the tiles.
_MARK = r"""[ ="'`‘’“”.,;!)\]\ufffd]"""
_ONLY_TILES = re.compile(f"(?:{_MARK}|[0-9a-fvh])*")
_SAVE_FIELD = re.compile(r"\b([a-z]{2,8}) ?: ?\d+ ?:", re.ASCII)
_CONTROL = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f]")
_INVISIBLE = re.compile("[\0\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


def read_board(text: str) -> Board:
    """Read one board from pasted text or a file's. Raises a ReplayError that names the cause."""
    if len(text) > MAX_TEXT:
        raise ReplayError("The text is too big to be a board.")
    plain = unicodedata.normalize("NFKC", _CONTROL.sub(" ", _INVISIBLE.sub("", text))).strip()
    if not plain:
        raise ReplayError("There is no board: the text is empty.")
    braced = plain[plain.find("{") : plain.rfind("}") + 1]
    if '"tiles"' in braced:
        return _read_file(read_json(braced))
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
    if re.search("savefile ?: ?41 ?:", plain):
        plain = _id_in_save(plain)
    link = re.search(r"/puzzles/js/(\w{1,20})\.html", plain, re.ASCII)
    if link and link[1] != "net":
        raise ReplayError(f"The link is to the puzzle {link[1]}, not to Net.")
    if head := _OTHER_HEAD.search(plain):
        return _read_other_id(head)
    heads = list(_HEAD.finditer(plain))
    if not heads and _SEED.search(plain):
        raise ReplayError(
            "That is a random seed (with #), not a board: copy Net's game ID, which has a colon."
        )
    if not heads:
        raise ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.")
    # A time such as 1:23 looks like the head of a board too.
    heads = [head for head in heads if head[2]] or heads
    boards = [(head, tiles) for head in heads if (tiles := _whole_tiles(head))]
    if len(boards) > 1:
        raise ReplayError("There is more than one board: take one at a time.")
    # A link may go on after the ID.
    head, tiles = boards[0] if boards else (heads[-1], plain[heads[-1].end() :].partition("&")[0])
    width, height, wrap = int(head[1]), int(head[2] or head[1]), head[3]
    check_size(width, height, bool(wrap))
    tiles = re.sub(_MARK, "", tiles)
    if stray := re.search("^[vh]|[^0-9a-fvh]", tiles):
        raise ReplayError(f'The board has "{stray[0]}" where a tile (0-9, a-f) should be.')
    return parse_board(f"{width}x{height}{wrap}:{tiles}")


def _read_other_id(head: re.Match[str]) -> Board:
    """An ID that names its grid: as many digits as that takes, if they end a word."""
    grid, width, height, wrap = head[1], int(head[2]), int(head[3] or head[2]), head[4]
    if sum(bool(other[2]) for other in _HEAD.finditer(head.string)) > 1:
        raise ReplayError("There is more than one board: take one at a time.")
    wanted = sum(map(count_digits, make_tiling(grid, width, height, bool(wrap)).sides))
    tiles = ""
    for word in re.split(_MARK, head.string[head.end() :].partition("&")[0]):
        # Walls can follow the last tile after a line break, and hardly a word is made of them.
        if wanted <= 0 and not re.fullmatch("[s-z]*", word):
            break
        if stray := re.search("[^0-9a-fs-z]", word):
            raise ReplayError(f'The board has "{stray[0]}" where a tile (0-9, a-f) should be.')
        tiles += word
        wanted -= len(re.sub("[s-z]", "", word))
    return parse_board(f"{grid}-{width}x{height}{wrap}:{tiles}")


def _whole_tiles(head: re.Match[str]) -> str | None:
    """Just as many tiles as a head asks for, if they end a word and only other words follow."""
    cells = int(head[1]) * int(head[2] or head[1])
    if not 4 <= cells <= MAX_SIDE**2:
        return None
    pattern = re.compile(f"(?:{_MARK}*[0-9a-f](?:{_MARK}*[vh])*){{{cells}}}(?![0-9a-z])")
    tiles = pattern.match(head.string, head.end())
    if not tiles:
        return None
    rest = _ONLY_TILES.fullmatch(head.string, tiles.end())
    return None if rest and re.sub(_MARK, "", rest[0]) else tiles[0]


def _id_in_save(plain: str) -> str:
    """The board as it was dealt, from a file of `KEY:length:value` lines."""
    _, *parts = _SAVE_FIELD.split(plain)
    keys = parts[::2]
    if keys.count("savefile") > 1:
        raise ReplayError("There is more than one board: take one at a time.")
    fields = {key: value.strip(" ") for key, value in zip(keys, parts[1::2], strict=True)}
    if (game := fields.get("game", "net")) != "net":
        raise ReplayError(f"The save file is of the puzzle {game[:20]}, not of Net.")
    # PARAMS are those of the next new game, and can differ from the current one's.
    size = fields.get("cparams") or fields.get("params")
    if not size or not fields.get("desc"):
        raise ReplayError("The save file is not whole: it needs its PARAMS and DESC lines.")
    return f"{size}:{fields['desc']}"


def _unescape_link(text: str) -> str:
    text = re.sub("(?i)%(?:25)?c3%(?:25)?97", "x", text)
    return re.sub("(?i)%(?:25)?([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), text)


def _read_file(file: dict[str, Any]) -> Board:
    """A hexapipes puzzle, or anything with a `board`, such as a replay."""
    if isinstance(file.get("board"), str):
        return _read_id(file["board"])
    if not isinstance(file.get("tiles"), list):
        raise ReplayError('The file has no "board" and no "tiles".')
    return from_hexapipes(file)
