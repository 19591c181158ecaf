"""A name for this release's pages and static files, which changes whenever any of them does."""

import hashlib
from importlib.metadata import version
from pathlib import Path

FOLDER = Path(__file__).parent.with_name("frontend")
STATIC_FOLDER = FOLDER / "static"


def _fingerprint() -> str:
    # Django's version stands for the admin's files.
    digest = hashlib.sha256(version("django").encode())
    folders = [STATIC_FOLDER, FOLDER / "templates", FOLDER / "locale"]
    paths = [path for folder in folders for path in folder.rglob("*.*")]
    # Every page carries the games' definitions.
    paths += [FOLDER.parent / name for name in ("games/catalog.py", "daily/definition.py")]
    for path in sorted(paths):
        digest.update(path.relative_to(FOLDER.parent).as_posix().encode())
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


RELEASE = _fingerprint()
