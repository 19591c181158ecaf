from ..game import Header
from ..laying import BEYOND, FAST_PACE, LEVEL_BREAK, Laying
from ..level import CELLS, HEIGHT, STEPS, WIDTH
from ..pieces import END, PIECES
from ..tile import CROSS, LEFT, RIGHT
from .level import NEW_LEVELS, deal_level

# The break before a level that brings something new is long enough to read about it.
LONG_BREAK = 4_000
GAP_POINTS = 100
CROSSING_POINTS = 200
FIVE_CROSSINGS_POINTS = 3_000
FULL_TABLE_POINTS = 10_000


class Arcade(Laying):
    MOVES = {"lay": True, "hold": False, "pour": False, "end": False}

    pieces: list[int]
    piece: int  # the next one
    reserve: int
    _taken: list[bool]  # the cells that are wet, or had something on them from the start

    def __init__(self, header: Header) -> None:
        super().__init__(header)
        self._start_level()

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if kind == "lay":
            if self.level.is_drop:
                cell = self._landing(cell % WIDTH)
            if cell < 0 or self._taken[cell] or self.phase == "cleared":
                return False
            if self.pieces[cell]:
                self.score = max(0, self.score - 50)
            self.pieces[cell] = self.piece
            self.piece = next(self._queue)
        elif kind != "hold":
            return self._pour_or_end(time, kind)
        elif self.phase == "cleared":
            return False
        else:
            self.reserve, self.piece = self.piece, self.reserve or next(self._queue)
        return True

    def _landing(self, column: int) -> int:
        """The lowest empty cell, or a negative number if there is none."""
        cell = CELLS - WIDTH + column
        while cell >= 0 and (self.pieces[cell] or self._taken[cell]):
            cell -= WIDTH
        return cell

    def _start_level(self) -> None:
        self.level = level = deal_level(self._seed, self.cleared + 1)
        self.phase = "countdown"
        self._queue = level.queue
        self.piece, self.reserve = next(self._queue), 0
        self.length = self.crossings = 0
        self.fast = False
        self._due = self.time + level.countdown
        self._cell, self._side = level.tank, level.facing  # where the brew comes out next
        self._points = self._boost = 0  # of the piece that it is in, and for those to come
        self._is_crossing = False
        self.pieces = [0] * CELLS
        self._taken = [False] * CELLS
        for cell in (level.tank, *level.crates, *level.fixed):
            self._taken[cell] = True
            self.pieces[cell] = level.fixed.get(cell, 0)

    def _flow(self) -> None:
        if self.phase == "flowing":
            self.length += 1
            self.score += 2 * self._points if self.fast else self._points
            if self._is_crossing:
                self._pay_crossing()
        else:
            self.phase = "flowing"
        level = self.level
        cell, entry = BEYOND[self._side][self._cell]
        if cell < 0:
            cell = self._through_wall()
        piece = self.pieces[cell] if cell >= 0 else 0
        channels, points, delay, boost = PIECES[piece]
        if entry not in channels:
            self._stop(is_at_end=piece == END + entry)
            return
        delay *= FAST_PACE if self.fast else level.pace
        if self._boost:
            self._boost -= 1
            delay, points = delay // 2, 2 * points
        if boost:
            self._boost = boost
        self._points = 2 * points if level.is_drop else points
        self._is_crossing = piece == CROSS and self._taken[cell]
        self._cell, self._side = cell, channels[entry]
        self._taken[cell] = True
        self._due += delay

    def _pay_crossing(self) -> None:
        self.crossings += 1
        self.score += CROSSING_POINTS * self.crossings
        if self.crossings == 5:
            self.score += FIVE_CROSSINGS_POINTS

    def _through_wall(self) -> int:
        """The cell at the other end of the brew's line if that has gaps, or else -1."""
        row, column = divmod(self._cell, WIDTH)
        line, span = (row, WIDTH) if self._side & (LEFT | RIGHT) else (HEIGHT + column, HEIGHT)
        if line not in self.level.gaps:
            return -1
        self.score += GAP_POINTS
        return self._cell - (span - 1) * STEPS[self._side]

    def _stop(self, *, is_at_end: bool) -> None:
        level = self.level
        if self.length < level.goal or (level.end >= 0 and not is_at_end):
            self.finish("spilled")
            return
        bare = 1 + len(level.crates)
        unused = self._taken.count(False) - self.pieces.count(0) + bare
        points = 0 if level.is_drop else 200 - 25 * unused
        if is_at_end:
            points += PIECES[self.pieces[level.end]].points
        if self.length - self.crossings + bare + is_at_end == CELLS:
            points += FULL_TABLE_POINTS
        self._clear(points, LONG_BREAK if self.cleared + 2 in NEW_LEVELS else LEVEL_BREAK)
