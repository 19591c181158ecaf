"""The turning games written a second time, slowly and plainly, sharing nothing with the first."""

import re
from copy import deepcopy

# Clockwise, each with its number and its step.
COMPASS = {"N": (2, 0, -1), "E": (1, 1, 0), "S": (8, 0, 1), "W": (4, -1, 0)}
NOTE_POINTS = {"right": "E", "down": "S", "0": "E", "1": "N", "2": "W", "3": "S"}
PACES = {"gentle": (20_000, 8_000), "steady": (12_000, 5_000), "quick": (8_000, 3_000)}


def turned(tile, times):
    return {"NESW"[("NESW".index(point) + times) % 4] for point in tile}


class Grid:
    def __init__(self, board_id):
        width, height, wrap, body = re.fullmatch(r"(\d+)x(\d+)(w?):(.*)", board_id).groups()
        self.width, self.height, self.wrap = int(width), int(height), wrap
        self.words = re.findall("[0-9a-f][vh]*", body)
        self.tiles = [
            {point for point, (number, _, _) in COMPASS.items() if int(word[0], 16) & number}
            for word in self.words
        ]
        self.cells = [cell for cell, tile in enumerate(self.tiles) if tile]
        middle = self.height // 2 * self.width + self.width // 2
        self.pump = next((cell for cell in self.cells if cell >= middle), self.cells[0])

    def beyond(self, cell, point):
        x, y = cell % self.width + COMPASS[point][1], cell // self.width + COMPASS[point][2]
        if not self.wrap and not (0 <= x < self.width and 0 <= y < self.height):
            return None
        other = y % self.height * self.width + x % self.width
        walled = ("v" if point in "EW" else "h") in self.words[cell if point in "ES" else other]
        return None if walled or not self.tiles[other] or not self.tiles[cell] else other

    def met(self, tiles, cell):
        """For each opening, the tile that meets it or None."""
        others = [(self.beyond(cell, point), turned(point, 2)) for point in tiles[cell]]
        return [None if at is None or not back <= tiles[at] else at for at, back in others]

    def is_solved(self, tiles):
        seen, stack = set(), [(self.pump, None)]
        while stack:
            cell, parent = stack.pop()
            if cell is None or cell in seen:
                return False
            seen.add(cell)
            others = self.met(tiles, cell)
            stack += [(other, cell) for other in others if other is None or other != parent]
        return len(seen) == len(self.cells)

    def solution_costs(self, laid=(), cost=0):
        """The clockwise turns to each solution, trying every layout whose sides agree."""
        cell = len(laid)
        if cell == len(self.tiles):
            return [cost] if self.is_solved(laid) else []
        ways = {frozenset(turned(self.tiles[cell], times)): times for times in (3, 2, 1, 0)}
        return [
            total
            for way, times in ways.items()
            if all(self._agrees(laid, way, point) for point in COMPASS)
            for total in self.solution_costs((*laid, way), cost + times)
        ]

    def _agrees(self, laid, way, point):
        other = self.beyond(len(laid), point)
        if other is None:
            return point not in way
        return other > len(laid) or (point in way) == (turned(point, 2) <= laid[other])


class Game:
    """Undoing goes back to a copy of the position."""

    def __init__(self, header):
        self.grid = Grid(header["board"])
        self.due, self.step = PACES.get(header.get("speed"), (None, None))
        self.filled, self.last = set(), set()
        self.time, self.hinted, self.status = 0, False, None
        self.move(0, "restart")

    def flow(self, until):
        while self.due and not self.status and self.due <= until:
            self.time, self.due = self.due, self.due + self.step
            reached = self._reached(self.last) if self.filled else {self.grid.pump}
            self.last = reached - self.filled
            self.filled |= reached
            if None in reached:
                self.status = "leaked"
            elif self._reached(self.filled) <= self.filled:
                self.status = "sealed"

    def move(self, time, kind, cell=None):
        self.flow(time)
        if self.status or time < self.time:
            return False
        if not (self._command(kind) if cell is None else self._touch(kind, cell)):
            return False
        self.time = time
        self.marks = [mark for mark in self.marks if mark <= len(self.past)]
        if self.grid.is_solved(self.now[0]):
            self.status = "solved"
        return True

    def outcome(self):
        self.flow(10**9)
        status = self.status or "unsolved"
        return {"status": status, "time": self.time, "turns": self.turns, "hinted": self.hinted}

    def _reached(self, cells):
        return {other for cell in cells for other in self.grid.met(self.now[0], cell)}

    def _touch(self, kind, cell):
        if cell not in self.grid.cells or cell in self.filled:
            return False
        tiles, locks = deepcopy(self.now)
        if kind == "lock":
            locks ^= {cell}
        elif kind.startswith("note"):
            point = NOTE_POINTS.get(kind.removeprefix("note-"))
            if not point or self.grid.beyond(cell, point) is None:
                return False
        elif kind.startswith("point"):
            times = int(kind[-1])
            if times > (0 if len(tiles[cell]) == 4 else 3) or (cell in locks and not times):
                return False
            tiles[cell] = turned(tiles[cell], times)
            locks.add(cell)
            self.turns += (0, 1, 2, 1)[times]
        elif cell in locks or len(tiles[cell]) == 4:
            return False
        else:
            tiles[cell] = turned(tiles[cell], {"cw": 1, "half": 2, "ccw": 3}[kind])
            self.turns += 2 if kind == "half" else 1
        self.past, self.now, self.future = [*self.past, self.now], (tiles, locks), []
        return True

    def _command(self, kind):
        if kind == "restart":
            self.now, self.turns = (self.grid.tiles, set()), 0
            self.past, self.future, self.marks = [], [], []
        elif kind == "hint":
            self.hinted = True
        elif kind == "mark":
            self.marks.append(len(self.past))
        elif kind in ("keep", "back") and self.marks:
            mark = self.marks.pop()
            while kind == "back" and len(self.past) > mark:
                self._command("undo")
        elif kind == "undo" and self.past:
            self.future.append(self.now)
            self.now = self.past.pop()
        elif kind == "redo" and self.future:
            self.past.append(self.now)
            self.now = self.future.pop()
        else:
            return False
        return True
