"""The most that one and two processes of each kind can do. `python -m benchmarks.ceiling`

Players make all the requests of a two-minute game with no pause between them. Then the
workers alone clear a backlog of entered runs. These are findings, and have no targets.
"""

import argparse
import asyncio
import time

from benchmarks.connection import Connection, Tally
from benchmarks.player import BATCH_MS, GAME_MS, Player
from benchmarks.sites import public_site
from games.rules.replay import replay
from tests.operating.audit import Audit
from tests.operating.cluster import Cluster
from tests.plays import scoring_moves
from tests.waiting import wait_for

CONNECTIONS = 24
BATCHES = GAME_MS // BATCH_MS
BACKLOG = 25 * CONNECTIONS


async def hurried_game(player: Player, batches: int) -> tuple[str, dict[str, object]]:
    """Sends all but the end of a game whose 200 spare moves were made in its first instant."""
    run = await player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
    path = f"runs/{run['id']}/"
    moves = scoring_moves(run["replay"], start=0, gap=0, fast=True, spares=200)
    step = len(moves) // batches
    for start in range(0, step * (batches - 1), step):
        body = {"from": start, "moves": moves[start : start + step]}
        await player.call("POST", f"{path}moves/", body)
    sent, outcome = step * (batches - 1), replay({**run["replay"], "moves": moves})
    return path, {"from": sent, "moves": moves[sent:], "outcome": outcome}


async def connect(port: int, tally: Tally) -> list[Player]:
    players = [Player(Connection(port, number, tally), number) for number in range(CONNECTIONS)]
    await asyncio.gather(*(player.call("GET", "me/") for player in players))
    return players


async def whole_games(port: int, seconds: int) -> str:
    tally = Tally()
    players = await connect(port, tally)
    started = time.perf_counter()

    async def keep_playing(player: Player) -> None:
        while time.perf_counter() < started + seconds:
            await player.finish(*await hurried_game(player, BATCHES), time.perf_counter())

    await asyncio.gather(*map(keep_playing, players))
    spent = time.perf_counter() - started
    games = len(tally.rankings) / spent
    return (
        f"{len(tally.requests) / spent:.0f} requests and {games:.1f} games a second, "
        f"as from {games * GAME_MS / 1000:,.0f} players at once"
    )


async def make_backlog(port: int) -> None:
    async def queue_games(player: Player) -> None:
        for game in range(BACKLOG // CONNECTIONS):
            path, end = await hurried_game(player, 1)
            await player.call("POST", f"{path}moves/", end)
            name = f"{player.entry['name']} {game}"
            await player.call("PUT", f"{path}entry/", {**player.entry, "name": name})

    await asyncio.gather(*map(queue_games, await connect(port, Tally())))


def verdicts_a_second(cluster: Cluster) -> float:
    audit = Audit(cluster.site)
    cluster.kill("worker")
    asyncio.run(make_backlog(cluster.site.port))
    cluster.start("worker")
    judged = len(wait_for(lambda: audit.query("SELECT 1 FROM verdicts"), every=0.1))
    started = time.perf_counter()
    audit.wait_for_verdicts()
    return (BACKLOG - judged) / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20)
    seconds = parser.parse_args().seconds
    for count in (1, 2):
        with public_site(
            entries=10_000, web=count, workers=count, PIPEYARD_RATE_LIMITS="0"
        ) as cluster:
            figures = asyncio.run(whole_games(cluster.site.port, seconds))
            print(f"{count} web and {count} worker: {figures}", flush=True)
            print(f"{count} worker alone: {verdicts_a_second(cluster):.0f} verdicts a second")


if __name__ == "__main__":
    main()
