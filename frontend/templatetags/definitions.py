from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString

from frontend.definitions import browser_data

register = template.Library()


@register.simple_tag
def definitions() -> SafeString:
    """The games' definitions, for the page's scripts."""
    return json_script(browser_data(), "definitions")
