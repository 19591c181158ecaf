from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from frontend.modules import with_imports
from games.catalog import definitions

register = template.Library()


@register.simple_tag
def preload_games(*games: str) -> SafeString:
    """The rules and drawing of some games, or of all, for a page that will import them by name."""
    names = [name for game in games or definitions() for name in _modules_of(game)]
    addresses = [[static(name)] for name in with_imports(*names)]
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)


def _modules_of(game: str) -> list[str]:
    """As `loadGame` finds them."""
    if definitions()[game].has_folder:
        return [f"games/{game}/game.js"]
    return [f"rules/{game}.js", f"draw/{game}.js"]
