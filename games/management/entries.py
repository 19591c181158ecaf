"""Splitting a file into its replays or boards: one a line, unless one plainly runs over several."""

import json
import re
from collections.abc import Callable, Iterator

from games.rules.game import ReplayError
from games.rules.read import read_board, read_json

_GAME_ID = re.compile(r"[0-9w] ?(:|%3a) ?[0-9a-f]", re.IGNORECASE)
# Byte-order marks, which joined files carry along, and the fences of Markdown.
_WRAPPING = re.compile(r"\ufeff|^```\w*\r?$", re.MULTILINE)
_TILES = re.compile(r"""[0-9a-fhs-z\s>="'.,)]+""", re.IGNORECASE)
_LAST_TILES = re.compile(r"[\s>]*[0-9a-fhs-z]+\b", re.IGNORECASE)
_SAVE_START = re.compile(r"[\s>]*SAVEFILE\s*:", re.IGNORECASE)
_SAVE_FIELD = re.compile(r"[\s>]*[A-Z]{2,8}\s*:\s*\d+\s*:", re.IGNORECASE)


def split_entries(text: str) -> Iterator[str]:
    """Indented JSON, a save file, and an ID or link that mail has broken stay in one piece."""
    text = _WRAPPING.sub("", text).strip()
    if re.match(r"\[\s*\{", text) and _can(read_json, text):
        yield from map(json.dumps, read_json(text))
        return
    lines = [line.strip() for line in re.split("[\r\n]+", text)]
    chunk: list[str] = []
    for line in filter(None, lines):
        if chunk and not _may_continue(chunk, line):
            yield from _whole_or_lines(chunk)
            chunk = []
        chunk.append(line)
    if chunk:
        yield from _whole_or_lines(chunk)


def _may_continue(chunk: list[str], line: str) -> bool:
    if chunk[0].startswith("{"):
        return not line.startswith("{") and (line.startswith('"') or not _GAME_ID.search(line))
    if _SAVE_START.match(chunk[0]):
        return not _SAVE_START.match(line) and bool(
            _SAVE_FIELD.match(line) or _TILES.fullmatch(line)
        )
    is_cut_link = len(chunk) == 1 and "://" in chunk[0] and not _GAME_ID.search(chunk[0])
    if (is_cut_link and "#" in line and "://" not in line) or _TILES.fullmatch(line):
        return True
    return _ends_board(chunk, line)


def _ends_board(chunk: list[str], line: str) -> bool:
    """Whether a line has the last tiles of a broken ID, and then other words."""
    if not _LAST_TILES.match(line) or _GAME_ID.search(line):
        return False
    so_far = "\n".join(chunk)
    return not _can(read_board, so_far) and _can(read_board, f"{so_far}\n{line}")


def _whole_or_lines(chunk: list[str]) -> list[str]:
    whole = "\n".join(chunk)
    read = read_json if whole.startswith("{") else read_board
    # A lone brace can only open an indented file. A file gets one error however broken it is.
    is_file = chunk[0] == "{" or _SAVE_START.match(chunk[0])
    return [whole] if len(chunk) == 1 or is_file or _can(read, whole) else chunk


def _can(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except ReplayError:
        return False
    return True
