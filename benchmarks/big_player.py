"""A player with thousands of games, on SQLite. `python -m benchmarks.big_player`

Signing up, renaming and deleting each hold the database, so their time is what others wait.
"""

import argparse
import json
import sys

from benchmarks.figures import report
from tests.site import prepared_site

ENTRIES, RUNS = 3_000, 10_000
GUESTS = {
    "under one name": "names=1",
    "each under another name": f"names={ENTRIES}",
    "barred": "names=1, barred=True",
}

CHANGES = """
import json
from accounts.data import delete_player
from accounts.models import Player, User
from accounts.players import merge_players
from accounts.renaming import rename_account
from benchmarks.figures import milliseconds
from benchmarks.player_rows import fill
guest = Player.objects.create()
fill(str(guest.id), {count}, {options})
player = Player.objects.create(user=User.objects.create_user("Ada"))
print(json.dumps({{
    "signing up": milliseconds(lambda: merge_players(guest, player)),
    "renaming": milliseconds(lambda: rename_account(player, "Grace")),
    "deleting": milliseconds(lambda: delete_player(player)),
}}))
"""

DOWNLOAD = """
import json, time, tracemalloc
from django.test import Client
from accounts.models import Player, User
from benchmarks.player_rows import fill
player = Player.objects.create(user=User.objects.create_user("Of {count}"))
fill(str(player.id), {count}, names=1)
client = Client(headers={{"Host": "localhost", "Accept-Encoding": "gzip"}})
client.force_login(player.user)
def download():
    started = time.process_time()
    assert sum(map(len, client.get("/api/v1/me/data/").streaming_content))
    return time.process_time() - started
seconds = sorted(download() for _ in range(3))[1]
tracemalloc.start()
download()
print(json.dumps([seconds, tracemalloc.get_traced_memory()[1] / 1e6]))
"""


def main() -> bool:
    argparse.ArgumentParser(description=__doc__).parse_args()
    met = []
    with prepared_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0") as site:
        site.manage("migrate")
        for guest, options in GUESTS.items():
            times = json.loads(site.python(CHANGES.format(count=ENTRIES, options=options)))
            for what, time in times.items():
                met.append(report(f"{what} with {ENTRIES:,} entries, {guest}", time, 1_000, "ms"))
        seconds, memory = json.loads(site.python(DOWNLOAD.format(count=RUNS)))
        _, more = json.loads(site.python(DOWNLOAD.format(count=2 * RUNS)))
    met.append(report(f"processor time to download {RUNS:,} entered runs", seconds, 1, "s"))
    figures = f"{memory:.1f} MB, and {more:.1f} MB for twice as many"
    met.append(report(f"its memory, {figures}", more / memory, 1.2, "times"))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
