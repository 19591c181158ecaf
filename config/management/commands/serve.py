from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, call_command

from config.serving.prepare import check_address, collect_static_files
from config.serving.processes import run_site


class Command(BaseCommand):
    help = "Migrate, then run the web server, the worker and the scheduler until stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        address = check_address(host, port)
        call_command("migrate", interactive=False, verbosity=0)
        collect_static_files()

        def announce() -> None:
            shown = f"[{host}]" if ":" in host else host
            self.stdout.write(f"Pipeyard is at http://{shown}:{port}/ (Ctrl-C stops it)")
            self.stdout.flush()

        run_site(address, port, on_ready=announce)
