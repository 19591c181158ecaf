"""The `pipeyard` command, which is also `manage.py`."""

import gc
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

from config.data_folder import data_folder, prepare_data_folder

# These need only the rules, and start several times faster without the site.
NEED_NO_SITE = {"replay", "solve", "deal"}
NEED_NO_DATA = {"help", "--help", "-h", "version", "--version"}
# These are the way out of a data folder that is full or read-only.
ONLY_READ_DATA = {"backup", "copy_to_postgres"}


def main() -> None:
    # At the default of 700, loading Django and building queries keep setting off collections.
    gc.set_threshold(30_000)
    if len(sys.argv) > 1 and sys.argv[1] in NEED_NO_SITE:
        load_command_class("games", sys.argv[1]).run_from_argv(sys.argv)
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if len(sys.argv) > 1 and sys.argv[1] not in NEED_NO_DATA | ONLY_READ_DATA:
        try:
            prepare_data_folder()
        except OSError as error:
            sys.exit(
                f"Cannot write to the data folder {data_folder()}: {error.strerror}. "
                "Set PIPEYARD_DATA to a folder you can write to."
            )
    try:
        import_module("config.settings")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)
