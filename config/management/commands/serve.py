from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.serving.children import one_helper, prepare_to_fork
from config.serving.options import add_address, announcement
from config.serving.prepare import (
    check_address,
    check_database,
    collect_static_files,
    ctrl_c_held,
    migrate_if_needed,
)
from config.serving.web import run_web
from config.serving.worker import SupervisedWorker


class Command(BaseCommand):
    help = "Migrate, then run the web server, the worker and the scheduler until stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        address = check_address(host, port)
        check_database()
        with ctrl_c_held(), one_helper() as helper:
            collecting = helper.submit(collect_static_files)
            migrate_if_needed()
            collecting.result()
        prepare_to_fork()
        with SupervisedWorker():
            run_web(address, port, announcement(host, port))
