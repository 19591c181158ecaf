"""A player of Pipe Rush as the server sees one."""

import asyncio
import math
import time
from random import Random
from typing import Any

from benchmarks.connection import Connection, RequestError
from benchmarks.line import PATIENCE, Line, open_line
from games.rules.level import CELLS, beside
from games.rules.replay import replay
from games.rules.rush import Rush, deal_queue
from games.rules.tile import CROSS, SIDES, opposite

GAME_MS = 120_000
BATCH_MS = 5_000
# A page asks the time every 15 s.
BATCHES_A_CHECK = 3
POLL_SECONDS = 0.2


def plan_game(header: dict[str, Any], length: int, chance: Random) -> list[list[Any]]:
    """Moves at a person's pace, which build the first level's pipe and then end the game.

    A piece that does not go on the pipe is dumped in a corner. The pipe lasts about two minutes.
    """
    game, queue, moves = Rush(header), deal_queue(header["seed"]), []
    dump, side = 0, game.level.facing
    head, free = beside(game.level.tank, side), set(range(1, CELLS)) - {game.level.tank}
    now = 0
    while (now := now + chance.randint(300, 700)) < length - 4_000 and len(free) > 22:
        piece = next(queue)
        out = side if piece == CROSS else piece ^ opposite(side)
        fits = piece & opposite(side) and _has_room(beside(head, out), free - {head})
        if not game.apply(move := [now, "lay", head if fits else dump]):
            break
        moves.append(move)
        if fits:
            free.remove(head)
            head, side = beside(head, out), out
    return [*moves, [length, "end"]] if game.apply([length, "end"]) else moves


_BESIDE = [[beside(cell, side) for side in SIDES] for cell in range(CELLS)]


def _has_room(cell: int, free: set[int]) -> bool:
    if cell not in free:
        return False
    reached = [cell]
    free.remove(cell)
    for each in reached:
        found = free.intersection(_BESIDE[each])
        free -= found
        reached += found
    return len(reached) >= 20


class Player:
    def __init__(self, connection: Connection, number: int) -> None:
        self.call, self.tally, self.chance = connection.call, connection.tally, Random(number)
        self.connection, self.revision = connection, 0
        self.entry = {"name": f"Player {number}", "country": ["DE", "BR", "IN", "US"][number % 4]}

    async def keep_playing(self, delay: float, first_length: int) -> None:
        await asyncio.sleep(delay)
        length = first_length
        while True:
            try:
                await self.call("GET", "me/")
                await self.play(length)
            except RequestError as error:
                self.tally.errors[str(error)] += 1
                await asyncio.sleep(1)
            length = GAME_MS

    async def play(self, length: int) -> None:
        """Each game has a socket of its own, since reading the table leaves the page."""
        run = await self.call("POST", "runs/", {"game": "rush", "mode": "classic"})
        began = time.perf_counter()
        moves = plan_game(run["replay"], length, self.chance)
        played = {**run["replay"], "moves": moves}
        outcome = replay(played)
        async with open_line(self.connection) as line:
            await line.ask("watch", topic="me")
            sent = 0
            for batch in range(math.ceil(outcome["time"] / BATCH_MS)):
                await asyncio.sleep(began + batch * BATCH_MS / 1000 - time.perf_counter())
                if batch % BATCHES_A_CHECK == 0:
                    await line.ask("time")
                if due := [move for move in moves[sent:] if move[0] <= batch * BATCH_MS]:
                    sent = await self.send(line, run, {"from": sent, "moves": due})
            ended = began + outcome["time"] / 1000
            await asyncio.sleep(ended - time.perf_counter())
            await self.send(line, run, {"from": sent, "moves": moves[sent:], "outcome": outcome})
            game = {"id": run["id"], "table": run["table"], "outcome": outcome, "replay": played}
            await self.enter(line, run, ended)
        await self.call("GET", f"runs/{run['id']}/news/")
        await self.report(game)
        await self.call("GET", "leaderboards/rush-classic/")

    async def send(self, line: Line, run: dict[str, Any], body: dict[str, Any]) -> int:
        started = time.perf_counter()
        answer = await line.ask("moves", run=run["id"], body=body)
        self.tally.moves.append(1000 * (time.perf_counter() - started))
        return answer["count"]

    async def enter(self, line: Line, run: dict[str, Any], ended: float) -> None:
        """Enter a run that has ended, and wait for its ranks."""
        run = await self.call("PUT", f"runs/{run['id']}/entry/", self.entry)
        if run["status"] == "pending":
            run = (await asyncio.wait_for(line.news.get(), PATIENCE))["run"]
        self.note_ranked(run, ended)

    async def report(self, game: dict[str, Any]) -> None:
        """A page adds each run that has ended to its player's history."""
        games = [{**game, "at": int(1000 * time.time())}]
        answer = await self.call("POST", "history/", {"since": self.revision, "games": games})
        if answer["refused"]:
            raise RequestError(f"not kept: {answer['refused']}")
        self.revision = answer["revision"]

    def note_ranked(self, run: dict[str, Any], ended: float) -> None:
        if not run["ranks"]:
            raise RequestError(f"not ranked: {run['status']}, {run['reason']}")
        self.tally.rankings.append(1000 * (time.perf_counter() - ended))

    async def finish(self, path: str, end: dict[str, Any], ended: float) -> None:
        """With no socket: end the run, enter it, ask for its ranks, and read the world's table."""
        await self.call("POST", f"{path}moves/", end)
        run = await self.call("PUT", f"{path}entry/", self.entry)
        while run["status"] == "pending":
            await asyncio.sleep(POLL_SECONDS)
            run = await self.call("GET", path)
        self.note_ranked(run, ended)
        await self.call("GET", "leaderboards/rush-classic/")
