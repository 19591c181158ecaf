"""Where the pages and static files are, and the name of this release of them."""

from config.release import FOLDER, RELEASE, STATIC_FOLDER

__all__ = ["FOLDER", "RELEASE", "STATIC_FOLDER"]
