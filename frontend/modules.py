"""Which JavaScript modules a module needs before it can run."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from rjsmin import jsmin

STATIC_IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+\.js)";', re.MULTILINE)


def with_imports(*names: str) -> list[str]:
    """The modules and all that they import, directly or not. `import()` is left for later."""
    if settings.DEBUG:
        _imports.cache_clear()
    found = list(names)
    for name in found:
        found.extend(other for other in _imports(name) if other not in found)
    return found


def code_of(name: str) -> str:
    """A module without its spaces and comments."""
    return str(jsmin(_source(name)))


def _source(name: str) -> str:
    path = finders.find(name)
    if not isinstance(path, str):
        raise FileNotFoundError(f"There is no static file named {name}.")
    return Path(path).read_text("utf-8")


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(name, "..", relative))


@cache
def _imports(name: str) -> list[str]:
    return [_beside(name, other) for other in STATIC_IMPORT.findall(_source(name))]
