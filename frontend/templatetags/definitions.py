import json
from typing import Any

from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString

from frontend.definitions import browser_data
from games.tables import read_table

register = template.Library()


class _Compact(json.JSONEncoder):
    def __init__(self, **options: Any) -> None:
        options.update(separators=(",", ":"), ensure_ascii=False)
        super().__init__(**options)


@register.simple_tag
def definitions() -> SafeString:
    """The games' definitions, for the page's scripts."""
    return json_script(browser_data(), "definitions", _Compact)


@register.filter
def table_title(name: str) -> str:
    key = read_table(name)
    return key.title if key else name


@register.filter
def short_table_title(name: str) -> str:
    """Under its game's name, a table with one option needs only the word for that."""
    key = read_table(name)
    if key and len(key.options) == 1:
        (choice,) = key.options.values()
        return str(key.kind.words.get(choice, key.title))
    return table_title(name)
