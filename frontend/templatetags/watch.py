from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from frontend.modules import with_imports
from games.rules.replay import GAMES

register = template.Library()


@register.simple_tag
def preload_games(*games: str) -> SafeString:
    """The rules and drawing of some games, or of all, for a page that will import them by name."""
    names = [f"{folder}/{game}.js" for game in games or GAMES for folder in ("rules", "draw")]
    addresses = [[static(name)] for name in with_imports(*names)]
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)
