import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.storage import StaticFilesStorage
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.compress import Compressor

from frontend.catalogue import language_folder
from frontend.release import STATIC_FOLDER

MINIFIERS = {".css": cssmin, ".js": jsmin}
CSS_IMPORT = re.compile(r'^@import "(.+)";', re.MULTILINE)


def _with_imported_styles(path: Path) -> str:
    """Stylesheets compress better as one, and then come in one request."""
    text = path.read_text("utf-8")
    return CSS_IMPORT.sub(lambda found: (path.parent / found[1]).read_text("utf-8"), text)


class MinifiedStorage(StaticFilesStorage):
    """Minifies the site's own files as they are collected, so that comments cost nothing."""

    def url(self, name: str | None) -> str:
        return super().url(f"{language_folder()}{name or ''}")

    def post_process(
        self, paths: Iterable[str], dry_run: bool = False, **options: Any
    ) -> Iterator[tuple[str, str, bool]]:
        for name in () if dry_run else paths:
            path = Path(self.path(name))
            minify = MINIFIERS.get(path.suffix) if (STATIC_FOLDER / name).exists() else None
            if minify:
                path.write_text(minify(_with_imported_styles(path)), "utf-8")
            # Brotli would take seconds over the flags and the admin's files.
            compressor = Compressor(use_brotli=bool(minify), quiet=True)
            if compressor.should_compress(name):
                compressor.compress(str(path))
            yield name, name, True
