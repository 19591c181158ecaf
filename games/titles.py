from django.utils.translation import gettext

from games.catalog import definitions
from games.rules.game import Header
from games.rules.replay import rules_for
from games.rules.turning import Turning
from games.tables import read_table


def title_of(table: str, header: Header) -> str:
    """What a game is called: by its table, or on none by its rules and its board."""
    if key := read_table(table):
        return key.title
    title, game = str(definitions()[header["game"]].title), rules_for(header)(header)
    if not isinstance(game, Turning):
        return title
    gaps = {"game": title, "width": game.board.width, "height": game.board.height}
    return gettext("%(game)s %(width)d×%(height)d") % gaps
