"""Live rooms. `python -m benchmarks.rooms crowd` and `python -m benchmarks.rooms class`

Everyone plays Classic 8×8 on a socket at two moves a second, round after round, with rate limits
and fair play on. The crowd is 1,000 players in rooms of 8, on PostgreSQL and Redis. The class is
one room of 100 behind one address, on the embedded default. The players share this machine.
"""

import argparse
import asyncio
import gc
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

import uvloop

from benchmarks.connection import Connection, Tally
from benchmarks.figures import percentile, report
from benchmarks.load import cpu_seconds, pace_printed
from benchmarks.racer import Racer, Table
from benchmarks.sites import public_site
from tests.operating.cluster import Cluster
from tests.processes import family
from tests.site import Site, running_site

ROOM_SIZE, CLASS_SIZE = 8, 100
# About a round, so that the rooms do not start and finish together.
ARRIVAL_SECONDS = 40
# For the last moves to show.
PATIENCE_SECONDS = 3

Playing = Sequence[asyncio.Task[None]]


async def wait(playing: Playing, seconds: float) -> None:
    """A player only ever stops on an error, which ends the benchmark."""
    stopped, _ = await asyncio.wait(playing, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    for task in stopped:
        task.result()


async def wait_until(playing: Playing, is_reached: Callable[[], object]) -> None:
    async with asyncio.timeout(300):
        while not is_reached():
            await wait(playing, 1)


async def play_crowd(
    cluster: Cluster, players: int, seconds: int, arrival: int
) -> tuple[list[float], Counter[str]]:
    tables, chance, playing = [Table(ROOM_SIZE) for _ in range(players // ROOM_SIZE)], Random(1), []
    for index, table in enumerate(tables):
        for seat in range(ROOM_SIZE):
            connection = Connection(cluster.site.port, index * ROOM_SIZE + seat, Tally())
            delay = arrival * index / len(tables) + chance.random()
            playing.append(asyncio.create_task(Racer(connection, table, seat).keep_playing(delay)))
    await wait_until(playing, lambda: all(table.made for table in tables))
    since, before = time.perf_counter(), cpu_seconds(cluster)
    with pace_printed():
        await wait(playing, seconds)
    until, cpu = time.perf_counter(), cpu_seconds(cluster) - before
    await wait(playing, PATIENCE_SECONDS)
    return [delay for table in tables for delay in table.delays(since, until)], cpu


def measure_crowd(options: argparse.Namespace) -> bool:
    size = {"web": options.processes, "workers": options.processes, "entries": 10_000}
    with public_site(**size, PIPEYARD_PROXIES="1", PIPEYARD_FAIR_PLAY="1") as cluster:
        playing = play_crowd(cluster, options.players, options.seconds, options.arrival)
        delays, cpu = uvloop.run(playing)
    moves = len(delays) / (ROOM_SIZE - 1)
    print(f"{options.players:,} players: {moves / options.seconds:.0f} moves a second")
    print("cores used:", ", ".join(f"{part} {cpu[part] / options.seconds:.2f}" for part in cpu))
    a_move = (f"{part} {1e6 * cpu[part] / moves:.0f} µs" for part in cpu)
    print("processor time a move:", ", ".join(a_move))
    what = f"95% of moves, to each rival (median {percentile(delays, 50):.0f} ms)"
    return report(what, percentile(delays, 95), 300, "ms")


async def play_class(site: Site, rounds: int) -> tuple[Table, float]:
    """Gives the most memory that was seen, in MB."""
    table, chance, seen = Table(CLASS_SIZE), Random(1), [0.0]
    racers = [
        Racer(Connection(site.port, seat, Tally()), table, seat) for seat in range(table.size)
    ]
    playing = [asyncio.create_task(each.keep_playing(chance.uniform(0, 5))) for each in racers]

    def is_over() -> bool:
        seen.append(megabytes(site))
        return table.rounds_over >= rounds

    await wait_until(playing, is_over)
    return table, max(seen)


def megabytes(site: Site) -> float:
    """PSS, which only Linux has, counts the pages that the processes share once."""
    memory = [process.memory_full_info() for process in family(site.process)]
    return float(sum(getattr(each, "pss", each.rss) for each in memory) / 1e6)


def measure_class(options: argparse.Namespace) -> bool:
    with running_site(DATABASE_URL="", PIPEYARD_FAIR_PLAY="1") as site:
        table, memory = uvloop.run(play_class(site, options.rounds))
    dealt = [table.dealt[round + 1] for round in range(options.rounds)]
    assert all(len(moments) == CLASS_SIZE for moments in dealt), "Some got no board."
    spread = max(1000 * (max(moments) - min(moments)) for moments in dealt)
    delays = table.delays(0, time.perf_counter())
    print(f"95% of moves, to each rival: {percentile(delays, 95):.0f} ms")
    met = [
        report(f"first to last board, the widest of {options.rounds} rounds", spread, 100, "ms"),
        report("memory of all processes, at its most", memory, 300, "MB"),
    ]
    return all(met)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    crowd = parts.add_parser("crowd")
    crowd.add_argument("--players", type=int, default=1000)
    crowd.add_argument("--seconds", type=int, default=30)
    crowd.add_argument("--arrival", type=int, default=ARRIVAL_SECONDS, help="in seconds")
    crowd.add_argument("--processes", type=int, default=1, help="web, and as many workers")
    crowd.set_defaults(measure=measure_crowd)
    one_room = parts.add_parser("class")
    one_room.add_argument("--rounds", type=int, default=1)
    one_room.set_defaults(measure=measure_class)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    # The players' own pauses would count as the site's.
    gc.disable()
    return bool(options.measure(options))


if __name__ == "__main__":
    sys.exit(not main())
