"""The folder that holds the embedded database, the queue, static files and the secret key."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

SOURCE_ROOT = Path(__file__).resolve().parent.parent

DATABASE_FILE = "pipeyard.sqlite3"
SECRET_KEY_FILE = "secret-key"


def data_folder() -> Path:
    if chosen := os.environ.get("PIPEYARD_DATA"):
        return Path(chosen).expanduser().absolute()
    if (SOURCE_ROOT / "manage.py").exists():
        return SOURCE_ROOT / "data"
    return Path.home() / ".local" / "share" / "pipeyard"


def prepare_data_folder() -> None:
    """Make the folder and its secret key. Raises OSError if it cannot be written to."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=folder) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        # A link appears whole and never replaces a key, even if two processes start at once.
        with suppress(FileExistsError):
            os.link(draft.name, folder / SECRET_KEY_FILE)


def stored_secret_key() -> str:
    """The generated key, or "" (which Django refuses to sign with) while there is none."""
    try:
        return (data_folder() / SECRET_KEY_FILE).read_text().strip()
    except OSError:
        return ""
