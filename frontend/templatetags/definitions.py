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
