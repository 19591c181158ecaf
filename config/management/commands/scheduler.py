import signal
import sys
from typing import Any

from django.core.management import BaseCommand

from config.serving.worker import run_scheduler


class Command(BaseCommand):
    help = "Run only the scheduler, until stopped. A site needs one."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        # The first process of a container ignores any signal that it has no handler for.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        run_scheduler()
