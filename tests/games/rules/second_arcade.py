"""Pipe Rush Arcade a second time, by a model that saw only docs/arcade.md and docs/rules.md."""

from dataclasses import dataclass

COLUMNS, ROWS = 10, 7
RIGHT, UP, LEFT, DOWN = 1, 2, 4, 8
SIDES = [RIGHT, UP, LEFT, DOWN]
OPPOSITE = {RIGHT: LEFT, UP: DOWN, LEFT: RIGHT, DOWN: UP}
STEP = {RIGHT: (0, 1), UP: (-1, 0), LEFT: (0, -1), DOWN: (1, 0)}  # rows, columns
PIPE_SHAPES = [3, 5, 6, 9, 10, 12]
ONE_WAYS = [(shape, side) for shape in PIPE_SHAPES for side in SIDES if shape & side]
FIXED_SHAPES = {"end": SIDES, "reservoir": [5, 10], "pump": [5, 10], "bonus": PIPE_SHAPES}
POINTS = {"pipe": 50, "cross": 50, "one-way": 100, "reservoir": 200, "pump": 200, "bonus": 750}
QUEUE_KINDS = ("pipe", "cross", "one-way")
NEW_LEVELS = (2, 3, 4, 5, 6, 7, 9)
FAST_PACE = 250
HOUR = 3_600_000
MASK = 0xFFFFFFFF


class Chance:
    """mulberry32."""

    def __init__(self, seed):
        self.state = seed & MASK

    def next(self):
        self.state = t = (self.state + 0x6D2B79F5) & MASK
        t = (t ^ t >> 15) * (t | 1) & MASK
        t ^= (t + (t ^ t >> 7) * (t | 61)) & MASK
        return t ^ t >> 14

    def below(self, n):
        return self.next() % n

    def pick(self, items):
        return items[self.below(len(items))]

    def shuffle(self, items):
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]


@dataclass
class Piece:
    """Anything that stands on a cell, the tank and the crates too."""

    kind: str
    shape: int = 0
    inlet: int = 0  # one-way pipes only
    entered: int = 0  # how often the brew has entered

    def admits(self, side):
        return self.kind in POINTS and bool(self.shape & side) and self.inlet in (0, side)


def around(cell):
    """An inner cell and the eight around it."""
    return {cell + COLUMNS * down + right for down in (-1, 0, 1) for right in (-1, 0, 1)}


class Level:
    """A level's terms, table and queue."""

    def __init__(self, seed, number):
        self.number = number
        self.chance = Chance(seed + number * 0x9E3779B9)
        self.bonus_round = number % 4 == 0
        self.table = {}
        self.gaps = set()
        self.queue = []
        self.reserve = None
        if self.bonus_round:
            self.deal_bonus_round()
        else:
            self.deal_ordinary()
        self.table[self.tank] = Piece("tank")

    def deal_bonus_round(self):
        self.countdown, self.pace, self.goal = 20_000, 2_000, 0
        self.tank = 6 * COLUMNS + 2 + self.chance.below(6)
        self.facing = self.chance.pick([RIGHT, UP, LEFT])
        self.one_ways = 0

    def deal_ordinary(self):
        self.countdown = max(6_000, 21_000 - 1_000 * self.number)
        self.pace = max(400, 16_000 // (3 + self.number))
        self.goal = min(32, 8 + self.number)
        column = 2 + self.chance.below(6)
        row = 2 + self.chance.below(3)
        self.tank = COLUMNS * row + column
        self.facing = self.chance.pick(SIDES)
        self.deal_things()
        for _ in range(self.how_many(2, first_level=5, special=2)):
            line = self.chance.below(17)
            while line in self.gaps:
                line = (line + 1) % 17
            self.gaps.add(line)
        self.one_ways = self.how_many(2, first_level=7, special=4)

    def how_many(self, usual, first_level, special):
        if self.number < first_level:
            return 0
        return usual + (2 if self.number >= 10 and self.number % 5 == special else 0)

    def deal_things(self):
        kinds = ["end"] if self.number >= 9 and self.number % 2 else []
        kinds += ["reservoir"] * self.how_many(1, first_level=3, special=3)
        kinds += ["pump"] * self.how_many(1, first_level=6, special=1)
        kinds += ["bonus"] * self.how_many(2, first_level=2, special=0)
        kinds += ["crate"] * min(5, self.number // 2)
        down, right = STEP[self.facing]
        free = {COLUMNS * row + column for row in range(1, 6) for column in range(1, 9)}
        free -= around(self.tank) | {self.tank + 2 * (COLUMNS * down + right)}
        for kind in kinds:
            if not free:
                break
            start = self.chance.below(70)
            cell = min((cell for cell in free if cell >= start), default=min(free))
            free -= around(cell)
            shape = 0 if kind == "crate" else self.chance.pick(FIXED_SHAPES[kind])
            self.table[cell] = Piece(kind, shape)

    def take(self):
        """Takes the next piece from the queue."""
        if not self.queue:
            bag = [Piece("pipe", shape) for shape in PIPE_SHAPES for _ in range(2)]
            bag += [Piece("cross", 15) for _ in range(2)]
            bag += [Piece("one-way", *self.chance.pick(ONE_WAYS)) for _ in range(self.one_ways)]
            self.chance.shuffle(bag)
            self.queue = bag
        return self.queue.pop(0)


class Game:
    """The phase is countdown, flow or break, and its next event comes at `due`."""

    def __init__(self, seed):
        self.seed = seed
        self.now = self.score = self.cleared = 0
        self.status = None  # set once the game is over
        self.start_level()

    def start_level(self):
        self.level = Level(self.seed, self.cleared + 1)
        self.phase, self.due = "countdown", self.now + self.level.countdown
        self.cell, self.heading = self.level.tank, self.level.facing
        self.length = self.crossings = self.pump_left = 0
        self.fast = self.pumped = False

    def pay(self, points):
        self.score = max(0, self.score + points)

    def run_until(self, time):
        """Lets everything happen that is due at or before the time."""
        while not self.status and self.due <= min(time, HOUR):
            self.now = self.due
            if self.phase == "break":
                self.start_level()
                continue
            if self.phase == "flow":
                self.leave_piece()
            self.flow_on()
        if not self.status:
            self.now = min(time, HOUR)
            if self.now == HOUR:
                self.status = "timeout"

    def leave_piece(self):
        """The brew's steps 1 to 3."""
        piece = self.level.table[self.cell]
        self.length += 1
        self.pay(POINTS[piece.kind] * 2 ** (self.fast + self.pumped + self.level.bonus_round))
        if piece.kind == "cross" and piece.entered == 2:
            self.crossings += 1
            self.pay(200 * self.crossings + (3_000 if self.crossings == 5 else 0))

    def flow_on(self):
        """The brew's step 4."""
        self.phase = "flow"
        down, right = STEP[self.heading]
        row, column = self.cell // COLUMNS + down, self.cell % COLUMNS + right
        if not (0 <= row < ROWS and 0 <= column < COLUMNS):
            line = row if right else ROWS + column
            if line not in self.level.gaps:
                self.stop(reached=False)
                return
            self.pay(100)
        self.cell = COLUMNS * (row % ROWS) + column % COLUMNS
        piece, side = self.level.table.get(self.cell), OPPOSITE[self.heading]
        if piece and piece.admits(side):
            self.enter(piece, side)
        else:
            self.stop(reached=bool(piece) and piece.kind == "end" and piece.shape == side)

    def enter(self, piece, side):
        piece.entered += 1
        if piece.kind != "cross":
            self.heading = piece.shape - side
        self.pumped = self.pump_left > 0
        self.pump_left = 4 if piece.kind == "pump" else max(0, self.pump_left - 1)
        delay = 4 if piece.kind == "reservoir" else 1
        stay = delay * (FAST_PACE if self.fast else self.level.pace)
        self.due = self.now + (stay // 2 if self.pumped else stay)

    def stop(self, reached):
        pieces = self.level.table.values()
        has_end = any(piece.kind == "end" for piece in pieces)
        if self.length < self.level.goal or (has_end and not reached):
            self.status = "spilled"
            return
        points = 1_000 if reached else 0
        if not self.level.bonus_round:
            dry = sum(piece.kind in QUEUE_KINDS and not piece.entered for piece in pieces)
            points += 200 - 25 * dry
        done = sum(piece.entered > 0 or piece.kind not in POINTS for piece in pieces)
        if done == COLUMNS * ROWS:
            points += 10_000
        self.pay(points)
        self.cleared += 1
        self.phase = "break"
        self.due = self.now + (4_000 if self.cleared + 1 in NEW_LEVELS else 2_000)

    def move(self, time, kind, cell=None):
        """Makes a move. This and the moves below return False if it is refused."""
        if time < self.now:
            return False
        self.run_until(time)
        if self.status:
            return False
        if kind == "end":
            self.status = "ended"
            return True
        if self.phase == "break":
            return False
        if kind == "lay":
            return self.lay(cell)
        if kind == "hold":
            return self.hold()
        return kind == "pour" and self.pour()

    def lay(self, cell):
        if not 0 <= cell < COLUMNS * ROWS:
            return False
        table = self.level.table
        if self.level.bonus_round:
            column = range(cell % COLUMNS, COLUMNS * ROWS, COLUMNS)
            empty = [place for place in column if place not in table]
            if not empty:
                return False
            cell = empty[-1]
        if cell in table:
            if table[cell].kind not in QUEUE_KINDS or table[cell].entered:
                return False
            self.pay(-50)
        table[cell] = self.level.take()
        return True

    def hold(self):
        held, self.level.reserve = self.level.reserve, self.level.take()
        if held:
            self.level.queue.insert(0, held)
        return True

    def pour(self):
        if self.fast:
            return False
        if self.phase == "countdown":
            self.flow_on()
        else:
            self.fast = True
            self.due = min(self.due, self.now + FAST_PACE)
        return True


def outcome(replay: dict) -> dict:
    """The outcome of a well-formed Arcade replay."""
    game = Game(replay["seed"])
    for index, move in enumerate(replay["moves"]):
        if not game.move(*move):
            return {"status": "invalid", "move": index}
    game.run_until(HOUR)
    return {"status": game.status, "time": game.now, "score": game.score, "cleared": game.cleared}
