"""The moderators' lists on a site with a million runs. `python -m benchmarks.desk [--runs N]`

It uses a database of its own, chosen as for the tests.
"""

import argparse
import os
import sys
import time
from statistics import median

import django
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

TARGET_MS = 300
ROUNDS = 5

PAGES = {
    "case": [
        "",
        "?status=all",
        "?status=all&p=9",
        "?table=rush-classic&country=DE",
        "?status=all&country=AQ",
        "?q=Guest+1234",
        "?q=nobody",
    ],
    "listedentry": [
        "",
        "?p=200",
        "?table=rush-classic",
        "?country=DE",
        "?country=AQ",
        "?table=wrap-12&country=DE",
        "?table=rush-classic&country=LI",
        "?visibility__exact=hidden",
        "?visibility__exact=shown&table=rush-classic&country=DE",
        "?visibility__exact=held&table=rush-classic&country=DE",
        "?q=Guest+1234",
        "?q=Guest+1234&country=DE",
    ],
    "ruling": ["", "?kind__exact=bar", "?q=nobody"],
    "listedtable": [""],
}


def measure(client: Client, address: str) -> bool:
    times, cpu_start = [], time.process_time()
    for _ in range(ROUNDS):
        with CaptureQueriesContext(connection) as queries:
            start = time.perf_counter()
            answer = client.get(address)
            times.append(1000 * (time.perf_counter() - start))
        if answer.status_code != 200:
            sys.exit(f"{address} answered {answer.status_code}.")
    met = median(times) < TARGET_MS
    cpu = 1000 * (time.process_time() - cpu_start) / ROUNDS
    figures = (
        f"{median(times):.0f} ms (target {TARGET_MS}), {cpu:.0f} of CPU, {len(queries)} queries"
    )
    print(f"{address}: {figures}{'' if met else ' MISSED'}")
    return met


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000_000)
    runs = parser.parse_args().runs
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from accounts.models import User
    from benchmarks.desk_site import fill
    from leaderboard.desk.moderators import appoint

    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        fill(runs)
        appoint(moderator := User.objects.create_user("Moderator"))
        client = Client()
        client.force_login(moderator)
        print(f"{runs:,} runs on {connection.vendor}, median of {ROUNDS}:")
        pages = [f"/admin/desk/{page}/{query}" for page in PAGES for query in PAGES[page]]
        results = [measure(client, page) for page in pages]
        return all(results)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)


if __name__ == "__main__":
    sys.exit(not main())
