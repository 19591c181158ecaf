"""The real sync code as three devices, over a link that drops, repeats and reorders requests.

For a longer search: SYNC_SEED=7 SYNC_HISTORIES=500 pytest tests/frontend/store
"""

import json
import os
import subprocess
import time
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from daily.tasks import close_days
from games.models import Run, Status
from games.runs import end_run
from games.verification import verify_run
from tests.players import Clock

SEED = os.environ.get("SYNC_SEED", "1")
HISTORIES = os.environ.get("SYNC_HISTORIES", "12")


def close_runs():
    """As the server does with a run that nobody has finished."""
    with transaction.atomic():
        for run in Run.objects.filter(status=Status.PLAYING, secret_until=None):
            end_run(run, timezone.now())


@pytest.fixture
def devices(live_server, settings, tmp_path):
    """Runs a script, does the chores that it asks of the server, and gives its result."""
    settings.RATE_LIMITS = False

    def run(script, *arguments):
        command = ["node", Path(__file__).with_name(script), live_server.url, *arguments]
        errors, pipe, result = tmp_path / "errors", subprocess.PIPE, None
        with (
            errors.open("w") as stderr,
            time_machine.travel(Clock.START) as traveller,
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=stderr, text=True) as node,
        ):
            for line in map(str.strip, node.stdout):
                if line.startswith("{"):
                    result = json.loads(line)
                    continue
                if line == "close runs":
                    close_runs()
                elif line == "next day":
                    traveller.shift(timedelta(days=1))
                    close_days()
                for pending in Run.objects.filter(status=Status.PENDING):
                    verify_run(pending.id)
                print(round(time.time() * 1000), file=node.stdin, flush=True)
        assert node.returncode == 0, errors.read_text()
        return result

    return run


def test_no_move_or_result_is_lost_and_all_devices_come_to_agree(devices):
    tally = devices("three-devices.js", SEED, HISTORIES)
    assert min(tally.values()) >= 5, f"The histories were too tame: {tally}"


def test_the_known_hard_cases(devices):
    assert devices("cases.js") == {"passed": 6}
