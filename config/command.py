"""The `pipeyard` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from config.data_folder import data_folder, prepare_data_folder

NEED_NO_DATA = {"replay", "solve", "deal", "help", "--help", "-h", "version", "--version"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if len(sys.argv) > 1 and sys.argv[1] not in NEED_NO_DATA:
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
