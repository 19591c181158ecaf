"""Many players at once on PostgreSQL and Redis. `python -m benchmarks.load`

Each plays two-minute games of Pipe Rush by the real clock, as a guest's page does: it sends
moves on a socket every 5 s, enters the result, hears its rank, reports the game to its history
and reads the table. Rate limits and fair play are on. The players, the site, PostgreSQL and Redis
all share this machine.
"""

import argparse
import asyncio
import gc
import resource
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from statistics import mean

import psutil
import uvloop

from benchmarks.connection import Connection, Tally
from benchmarks.figures import percentile, report
from benchmarks.player import GAME_MS, Player
from benchmarks.sites import public_site
from tests.operating.cluster import Cluster
from tests.processes import family

ARRIVALS_A_SECOND = 50
SETTLING_SECONDS = 5


def cpu_seconds(cluster: Cluster) -> Counter[str]:
    """Used so far by each part. What is left of this process's family is PostgreSQL and Redis."""

    def used(processes: list[psutil.Process]) -> float:
        total = 0.0
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total

    parts = {name: used(family(process)) for name, process in cluster.running.items()}
    services = used(psutil.Process().children(recursive=True)) - sum(parts.values())
    return Counter({**parts, "PostgreSQL and Redis": services, "players": time.process_time()})


async def watch_pace(paces: list[float]) -> None:
    """A shared host changes speed. Each figure is the processor time of a fixed loop, in ms."""
    while True:
        started = time.thread_time()
        sum(number * number for number in range(20_000))
        paces.append(50_000 * (time.thread_time() - started))
        await asyncio.sleep(0.5)


@contextmanager
def pace_printed() -> Iterator[None]:
    paces: list[float] = []
    watching = asyncio.create_task(watch_pace(paces))
    yield
    watching.cancel()
    print(f"this machine's pace: a million squares summed in {mean(paces):.0f} ms")


async def play(cluster: Cluster, players: int, seconds: int) -> tuple[Tally, Counter[str]]:
    tally, chance, tasks = Tally(), Random(1), []
    arrival = max(20, players / ARRIVALS_A_SECOND) + SETTLING_SECONDS
    for number in range(players):
        # First games are cut so that, once all have arrived, games end at an even rate.
        delay = chance.uniform(0, arrival - SETTLING_SECONDS)
        end = 1000 * arrival + GAME_MS * number / players
        length = max(20_000, int(end - 1000 * delay))
        player = Player(Connection(cluster.site.port, number, tally), number)
        tasks.append(asyncio.create_task(player.keep_playing(delay, length)))
    await asyncio.sleep(arrival)
    tally.start_measuring()
    before = cpu_seconds(cluster)
    # A player only ever stops on a fault of the benchmark's own.
    with pace_printed():
        stopped, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    for task in stopped:
        task.result()
    return tally, cpu_seconds(cluster) - before


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2500)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--processes", type=int, default=2, help="web, and as many workers")
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (options.players * 2 + 1000, most))
    # The players' own pauses would count as the site's.
    gc.disable()

    size = {"web": options.processes, "workers": options.processes, "entries": 10_000}
    with public_site(**size, PIPEYARD_PROXIES="1", PIPEYARD_FAIR_PLAY="1") as cluster:
        tally, cpu = uvloop.run(play(cluster, options.players, options.seconds))

    print(
        f"{options.players:,} players: {len(tally.requests) / options.seconds:.0f} requests, "
        f"{len(tally.moves) / options.seconds:.0f} messages of moves and "
        f"{len(tally.rankings) / options.seconds:.1f} ranked games a second"
    )
    print("cores used:", ", ".join(f"{part} {cpu[part] / options.seconds:.2f}" for part in cpu))
    a_game = {part: 1000 * cpu[part] / max(1, len(tally.rankings)) for part in cpu}
    print("processor time a game:", ", ".join(f"{part} {a_game[part]:.1f} ms" for part in cpu))
    for error, times in tally.errors.items():
        print(f"{times} times: {error}")
    requests = f"95% of requests (median {percentile(tally.requests, 50):.0f} ms)"
    met = [
        report("errors", tally.errors.total(), 0, "in all"),
        report(requests, percentile(tally.requests, 95), 100, "ms"),
        report("95% of moves, to their answer", percentile(tally.moves, 95), 300, "ms"),
        report("95% of games, from end to rank", percentile(tally.rankings, 95), 1000, "ms"),
    ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
