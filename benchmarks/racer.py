"""A player in a room, as the server sees one."""

import asyncio
import time
from bisect import bisect
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.connection import Connection
from benchmarks.line import Line, open_line
from games.rules.replay import replay
from tests.plays import solving_moves

GAME = {"game": "pipes", "size": 8}
MOVE_SECONDS = 0.5
LOOKING_SECONDS = 1.0

Move = list[Any]


@dataclass
class Table:
    """What the players of one room share. Moments are by `time.perf_counter`."""

    size: int
    code: asyncio.Future[str] = field(default_factory=asyncio.Future)
    racers: list["Racer"] = field(default_factory=list)
    # By round and player's number: when each move was made.
    made: dict[tuple[int, str], list[float]] = field(default_factory=dict)
    # By round: when each player got the board.
    dealt: dict[int, list[float]] = field(default_factory=dict)
    # For each move and rival: when it was made, and how many milliseconds it took to show.
    shown: list[tuple[float, float]] = field(default_factory=list)
    rounds_over: int = 0
    _solutions: dict[str, list[Move]] = field(default_factory=dict)

    def solution(self, header: dict[str, Any]) -> list[Move]:
        if header["board"] not in self._solutions:
            self._solutions = {header["board"]: solving_moves(header)}
        return self._solutions[header["board"]]

    def delays(self, since: float, until: float) -> list[float]:
        """Of the moves made in this span, one for each rival. What never showed took for ever."""
        made = sum(since <= at < until for moments in self.made.values() for at in moments)
        delays = [delay for at, delay in self.shown if since <= at < until]
        return delays + [float("inf")] * (made * (self.size - 1) - len(delays))


class Racer:
    """The first at a table opens the room, and starts another round whenever one is over."""

    def __init__(self, connection: Connection, table: Table, seat: int) -> None:
        self.connection, self.table, self.seat = connection, table, seat
        self.chance = Random(connection.address)
        self.heard: dict[tuple[int, str], int] = {}

    async def keep_playing(self, delay: float = 0) -> None:
        await asyncio.sleep(delay)
        call, name = self.connection.call, {"name": f"Player {self.seat}"}
        await call("GET", "me/")
        if self.seat == 0:
            room = await call("POST", "rooms/", {**GAME, **name})
            self.table.code.set_result(room["code"])
        else:
            room = await call("POST", f"rooms/{await self.table.code}/players/", name)
        self.path, self.number = f"rooms/{room['code']}/", str(room["you"]["number"])
        async with open_line(self.connection) as line, asyncio.TaskGroup() as tasks:
            line.hear = lambda news: self._hear(news, line, tasks)
            await line.ask("watch", topic=room["topic"])
            await call("GET", self.path)
            self.table.racers.append(self)
            if len(self.table.racers) == self.table.size:
                tasks.create_task(self._start_round())
            await asyncio.Future()

    def _hear(self, news: dict[str, Any], line: Line, tasks: asyncio.TaskGroup) -> None:
        now, table = time.perf_counter(), self.table
        if news["type"] == "progress":
            for number, progress in news["progress"].items():
                rival = news["round"], number
                if number != self.number and progress["moves"] > self.heard.get(rival, 0):
                    new = table.made[rival][self.heard.get(rival, 0) : progress["moves"]]
                    table.shown += [(made, 1000 * (now - made)) for made in new]
                    self.heard[rival] = progress["moves"]
        elif news["type"] == "start":
            table.dealt.setdefault(news["round"], []).append(now)
            tasks.create_task(self._play(line, news["round"], news["run"], now))
        elif news.get("results") and news["round"]["number"] > table.rounds_over:
            table.rounds_over = news["round"]["number"]
            tasks.create_task(self._start_round())

    async def _start_round(self) -> None:
        host = next(racer for racer in self.table.racers if racer.seat == 0)
        await host.connection.call("POST", f"{self.path}rounds/", {})

    async def _play(self, line: Line, round: int, run: dict[str, Any], began: float) -> None:
        """Moves are made on time, however long the answers take."""
        await asyncio.sleep(LOOKING_SECONDS / 2)
        moves, clock = [], LOOKING_SECONDS
        for _, *move in self.table.solution(run["replay"]):
            clock += MOVE_SECONDS * self.chance.uniform(0.4, 1.6)
            moves.append([int(1000 * clock), *move])
        made = self.table.made[round, self.number] = [began + move[0] / 1000 for move in moves]
        sent = 0
        while sent < len(moves):
            await asyncio.sleep(made[sent] - time.perf_counter())
            due = max(sent + 1, bisect(made, time.perf_counter()))
            body: dict[str, Any] = {"from": sent, "moves": moves[sent:due]}
            if due == len(moves):
                body["outcome"] = replay({**run["replay"], "moves": moves})
            sent = (await line.ask("moves", run=run["id"], body=body))["count"]
