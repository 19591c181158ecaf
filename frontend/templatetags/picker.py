from typing import Any

from django import template

from games.catalog import CATALOG, GRID_LABELS, PIPES

register = template.Library()


@register.inclusion_tag("parts/game-picker.html")
def game_picker(
    *, every_game: bool = False, series: bool = False, custom: bool = False
) -> dict[str, Any]:
    """The fields of `games/pipes/picker.js`. Classic, Wrap and Flow are always offered."""
    return {
        "every_game": every_game,
        "series": series,
        "custom": custom,
        "plain_games": [game for game in CATALOG.values() if every_game and not game.has_own_page],
        "grids": GRID_LABELS,
        "sizes": PIPES.options["size"],
    }
