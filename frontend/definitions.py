"""The games' definitions as `static/rules/definitions.js` reads them."""

from collections.abc import Mapping
from typing import Any

from games.catalog import CATALOG, definitions, slots, table_kinds
from games.definition import Definition, Slot, TableKind


def browser_data() -> dict[str, list[dict[str, Any]]]:
    """In the active language."""
    return {
        "games": [_game(game) for game in definitions().values()],
        "slots": [_slot(game, slot) for game, slot in slots()],
        "tables": [_table_kind(game, kind) for game, kind in table_kinds()],
    }


def _game(game: Definition) -> dict[str, Any]:
    data = {
        "name": game.name,
        "title": str(game.title),
        "page": game.slots[0].page,
        "version": game.version,
        "order": game.order,
        "ranked": game.name in CATALOG,
        "own": game.has_folder,
        "can": _without_blanks(game.abilities),
        "coached": game.coached,
        "unit": game.unit,
        "countdown": game.counts_down and game.time_limit,
        "highestBest": game.highest_best,
    }
    return _without_blanks(data)


def _slot(game: Definition, slot: Slot) -> dict[str, Any]:
    return _without_blanks({"game": game.name, **vars(slot)})


def _table_kind(game: Definition, kind: TableKind) -> dict[str, Any]:
    data = {
        "game": game.name,
        **vars(kind),
        "title": str(kind.title),
        "words": {choice: str(word) for choice, word in kind.words.items()},
    }
    data["mayPause"] = data.pop("may_pause")
    options = {name: list(choices) for name, choices in kind.options.items()}
    return _without_blanks(data) | {"options": options}


def _without_blanks(data: Mapping[str, Any]) -> dict[str, Any]:
    """Every page carries the data, so it leaves out what is false or empty."""
    return {name: value for name, value in data.items() if value}
