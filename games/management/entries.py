"""Splitting a file into its replays or boards: one a line, unless one plainly runs over several."""

import json
import re
from collections.abc import Callable, Iterator

from games.rules.game import ReplayError
from games.rules.read import read_board, read_json

_GAME_ID = re.compile(r"[0-9w] ?(:|%3a) ?[0-9a-f]", re.IGNORECASE)
# Byte-order marks, which joined files carry along, and the fences of Markdown.
_WRAPPING = re.compile(r"\ufeff|^```\w*\r?$", re.MULTILINE)
_TILES = re.compile(r"""[0-9a-fvh\s>="'.,)]+""", re.IGNORECASE)


def split_entries(text: str) -> Iterator[str]:
    """Indented JSON, and a game ID or link that a mail program has broken, stay in one piece."""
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
    is_cut_link = len(chunk) == 1 and "://" in chunk[0] and not _GAME_ID.search(chunk[0])
    return (is_cut_link and "#" in line and "://" not in line) or bool(_TILES.fullmatch(line))


def _whole_or_lines(chunk: list[str]) -> list[str]:
    whole = "\n".join(chunk)
    read = read_json if whole.startswith("{") else read_board
    # A lone brace can only open an indented file, which gets one error however broken it is.
    return [whole] if len(chunk) == 1 or chunk[0] == "{" or _can(read, whole) else chunk


def _can(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except ReplayError:
        return False
    return True
