from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.words import sentence_case
from frontend.modules import with_imports

register = template.Library()
register.filter(sentence_case)

# Strokes on a 24 by 24 grid.
ICONS = {
    "back": "M4 5v5h5M4.5 10A8 8 0 1 1 6 17.5",
    "bolt": "M13 3L5 14h6l-1 7 9-11h-6z",
    "clock": "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v4l3 2M10 2h4",
    "close": "M6 6l12 12M18 6L6 18",
    "cup": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
    "day": "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
    "globe": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
    "grid": "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
    "hint": "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
    "home": "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "new": "M12 5v14M5 12h14",
    "next": "M9 5l7 7-7 7",
    "pause": "M8 5v14M16 5v14",
    "people": "M9 5a3 3 0 1 0 .1 0M3 20c0-7 12-7 12 0M16 5c4 0 4 6 0 6M18 15q3 1 3 5",
    "person": "M12 4a4 4 0 1 0 .1 0M5 20c0-7 14-7 14 0",
    "play": "M8 5l11 7-11 7z",
    "previous": "M15 5l-7 7 7 7",
    "race": "M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0",
    "redo": "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
    "restart": "M6 5v14M19 5l-9 7 9 7z",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "swipe": "M7 20a3 3 0 1 0 0-6 3 3 0 0 0 0 6M9 15L19 5M12 5h7v7",
    "tools": "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
    "turn": "M20 5v5h-5M19.5 10A8 8 0 1 0 18 17.5",
    "undo": "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
}


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def icon(name: str) -> SafeString:
    """A picture beside a label. Screen readers skip it."""
    shape = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return format_html(shape, ICONS[name])


@register.simple_tag
def module(name: str) -> SafeString:
    """A script, with all that it imports asked for at once."""
    imports = [[static(other)] for other in with_imports(name)[1:]]
    links = format_html_join("", '<link rel="modulepreload" href="{}">', imports)
    script = format_html('<script type="module" src="{}"></script>', static(name))
    return links + script
