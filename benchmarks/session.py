"""What reading the session with plain SQL saves, on SQLite. `python -m benchmarks.session`"""

import json
import sys

from benchmarks.figures import report
from tests.site import prepared_site

BATCHES = """
import itertools, json, time
from statistics import median
from django.contrib.sessions.backends import db
from config.sessions import SessionStore
from tests.players import Visitor
guest = Visitor(HTTP_HOST="localhost")
address = f"runs/{guest.start().id}/moves/"
sent = itertools.count(step=15)
def append(load):
    SessionStore.load = load
    started = time.process_time()
    answer = guest.post(address, {"from": next(sent), "moves": [[0, "lay", 1]] * 15})
    assert answer.status_code == 200, answer.content
    return 1000 * (time.process_time() - started)
loads = SessionStore.load, db.SessionStore.load
times = [[append(load) for load in loads] for _ in range(250)]
print(json.dumps([median(column) for column in zip(*times)]))
"""


def main() -> bool:
    with prepared_site(DATABASE_URL="", REDIS_URL="") as site:
        site.manage("migrate")
        ours, djangos = json.loads(site.python(BATCHES))
    what = f"processor time for a batch of moves, {ours:.2f} ms against Django's {djangos:.2f} ms"
    return report(what, ours / djangos, 0.9, "times")


if __name__ == "__main__":
    sys.exit(not main())
