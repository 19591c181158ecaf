from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.serving.children import prepare_to_fork
from config.serving.options import add_address, add_processes, announcement
from config.serving.prepare import check_address, collect_static_files, require_migrated_database
from config.serving.web import run_web


class Command(BaseCommand):
    help = "Run only the web server, until stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address(parser)
        add_processes(parser)

    def handle(self, *args: Any, host: str, port: int, processes: int, **options: Any) -> None:
        address = check_address(host, port)
        require_migrated_database()
        collect_static_files()
        prepare_to_fork()
        run_web(address, port, announcement(host, port), processes=processes)
