"""The real sync code as three devices, over a link that drops, repeats and reorders requests.

For a longer search: SYNC_SEED=7 SYNC_HISTORIES=500 pytest tests/frontend/store
"""

import json
import os
import subprocess
from pathlib import Path

SEED = os.environ.get("SYNC_SEED", "1")
HISTORIES = os.environ.get("SYNC_HISTORIES", "12")


def test_no_move_is_lost_unless_the_player_chose_so(live_server, settings):
    settings.RATE_LIMITS = False
    command = [
        "node",
        Path(__file__).with_name("three-devices.js"),
        live_server.url,
        SEED,
        HISTORIES,
    ]

    done = subprocess.run(command, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    tally = json.loads(done.stdout)
    assert min(tally.values()) >= 5, f"The histories were too tame: {tally}"
