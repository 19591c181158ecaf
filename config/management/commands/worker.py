from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.serving.children import prepare_to_fork
from config.serving.options import add_processes
from config.serving.prepare import require_migrated_database
from config.serving.worker import run_worker


class Command(BaseCommand):
    help = "Run only a Celery worker, until stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_processes(parser)

    def handle(self, *args: Any, processes: int, **options: Any) -> None:
        require_migrated_database()
        prepare_to_fork()
        run_worker(processes)
