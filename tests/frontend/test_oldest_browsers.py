"""Safari 16.0 is the oldest browser. The WebKit that CI runs is newer, and would not notice.

tsconfig.json's `lib` holds the language's own functions to it, and biome.json bars the newest
styles. These are what neither of them sees.
"""

import re

import pytest

from frontend.release import STATIC_FOLDER

# What is too new, with an example of it and what to write instead.
TOO_NEW = [
    (".css", r"@media[^{]*[<>]", "@media (width < 3rem) {", "min-width or max-width"),
    (".css", r"\dr?(lh|cap)\b", "height: 1lh;", "em"),
    (".css", r"(light-dark|color-mix)\(", "light-dark(red, tan)", "a colour of site.css"),
    (".css", r"subgrid|@property|:user-(in)?valid|:dir\(", "a:dir(rtl)", "older styles"),
    (".css", r"&|;\s*[^{};]+\{", "a { &:hover {} }", "no nesting"),
    (".css", r"(?<!-webkit-user-select: none;\n  )(?<!-)user-select", "user-select", "its prefix"),
    (".js", r"\(\?<[=!]", "/(?<!a)b/", "a group that takes the character before"),
    (".js", r"\.checkVisibility\(", "a.checkVisibility()", "getClientRects()"),
    (".js", r"AbortSignal\.any|URL\.(canParse|parse)\(", "AbortSignal.any([])", "an older call"),
    (".js", r"OffscreenCanvas|requestIdleCallback", "requestIdleCallback(f)", "a canvas, a timer"),
    (".js", r"(show|hide|toggle)Popover|startViewTransition", "a.showPopover()", "a dialog"),
    (".js", r"\.userActivation\.|scrollend", "navigator.userActivation.isActive", "a guard"),
    (".js", r"ompressionStream\(", 'new CompressionStream("gzip")', "shell/replays/link.js"),
    (".html", r" popover\b|importmap|<search", "<div popover>", "older markup"),
]
# These see to older browsers themselves.
GUARDED = {("link.js", "ompressionStream("), ("header.html", " popover")}


@pytest.mark.parametrize(("suffix", "pattern", "example", "instead"), TOO_NEW)
def test_nothing_is_too_new(suffix, pattern, example, instead):
    assert re.search(pattern, example)
    found = {
        (path.name, match[0])
        for path in STATIC_FOLDER.parent.rglob(f"*{suffix}")
        for match in re.finditer(pattern, path.read_text("utf-8"))
        if "vendor" not in path.parts
    }
    assert found <= GUARDED, f"Safari 16.0 lacks {found - GUARDED}. Use {instead}."


def test_the_chosen_dark_theme_is_the_systems():
    styles = (STATIC_FOLDER / "css/site.css").read_text("utf-8")
    chosen, systems = re.findall(r"color-scheme: dark;([^}]+)", styles)
    assert chosen.split() == systems.split()
