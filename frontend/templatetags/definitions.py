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
        super().__init__(**options | {"separators": (",", ":"), "ensure_ascii": False})


@register.filter
def compact_json(data: object, element_id: str) -> SafeString:
    return json_script(data, element_id, _Compact)


@register.simple_tag
def definitions() -> SafeString:
    """The games' definitions, for the page's scripts."""
    return compact_json(browser_data(), "definitions")


@register.filter
def table_title(name: str) -> str:
    key = read_table(name)
    return key.title if key else name
