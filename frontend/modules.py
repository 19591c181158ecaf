"""Which JavaScript modules a module needs before it can run, and which it may load later."""

import posixpath
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from rjsmin import jsmin

from frontend.release import STATIC_FOLDER

STATIC_IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+\.js)";', re.MULTILINE)
LATER_IMPORT = re.compile(r'\b(?:import|Worker\(new URL)\(["`](\.[^"`]+\.js)["`]')
SUBSTITUTION = re.compile(r"\$\{[^}]*\}")


def with_imports(*names: str) -> list[str]:
    """The modules and all that they import, directly or not. `import()` is left for later."""
    return _follow(names, _imports)


def with_later_imports(*names: str) -> list[str]:
    """The same with `import()` and workers. A computed name stands for every file it could be."""
    return _follow(names, lambda name: _imports(name) + _later_imports(name))


def code_of(name: str) -> str:
    """A module without its spaces, and without its comments, whose types also say `import()`."""
    return str(jsmin(_source(name)))


def _follow(names: Iterable[str], imports: Callable[[str], list[str]]) -> list[str]:
    if settings.DEBUG:
        _imports.cache_clear()
    found = list(names)
    for name in found:
        found.extend(other for other in imports(name) if other not in found)
    return found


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


def _later_imports(name: str) -> list[str]:
    return [
        path.relative_to(STATIC_FOLDER).as_posix()
        for other in LATER_IMPORT.findall(code_of(name))
        for path in sorted(STATIC_FOLDER.glob(_beside(name, SUBSTITUTION.sub("*", other))))
    ]
