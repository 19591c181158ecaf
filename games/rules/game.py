"""What every game shares: how a move is taken or refused, and how a header is read."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypeVar

Move = Sequence[Any]  # [time, kind] or [time, kind, cell]
Header = Mapping[str, Any]
Outcome = dict[str, Any]

# Beyond this, JavaScript cannot tell neighbouring whole numbers apart.
MAX_WHOLE = 2**53 - 1

T = TypeVar("T")


class ReplayError(ValueError):
    """A replay, header or board that cannot be read. The message names the cause."""


class NewerRulesError(ReplayError):
    """A header that names a version of its game's rules which this release does not have yet."""


class Game(ABC):
    # A released version is frozen. To change a game, subclass it with the next version, and list
    # the classes that came before.
    VERSION: ClassVar[int] = 1
    EARLIER: ClassVar[Sequence[type["Game"]]] = ()
    # Each kind of move, and whether it names a cell.
    MOVES: ClassVar[Mapping[str, bool]]
    # The fields of a header that it reads, beside the version and the game. Empty for all.
    HEADER: ClassVar[Sequence[str]] = ()

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.over = False
        self.status = "unsolved"
        self.time = 0  # of the latest move, or the latest thing that the liquid did

    @classmethod
    def versions(cls) -> dict[int, type["Game"]]:
        return {rules.VERSION: rules for rules in (*cls.EARLIER, cls)}

    @classmethod
    def by_mode(cls) -> Mapping[str, type["Game"]]:
        """For a game whose modes are not all played by one class."""
        return {}

    def advance(self, time: float) -> None:  # noqa: B027 (a game without liquid has nothing due)
        """Do whatever is due at or before `time`."""

    def apply(self, move: Move) -> bool:
        """Advance to a well-formed move's time and make it, or return False if it is refused."""
        time, kind = move[0], move[1]
        self.advance(time)
        has_cell = self.MOVES.get(kind)
        if self.over or time < self.time or has_cell is None:
            return False
        cell = move[2] if has_cell else 0
        if not (0 <= cell < self.cells and self.perform(time, kind, cell)):
            return False
        self.time = time
        return True

    @abstractmethod
    def perform(self, time: int, kind: str, cell: int) -> bool:
        """Make a move of this game, or change nothing and return False if a rule forbids it."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """The outcome of the game as it stands."""

    def finish(self, status: str) -> None:
        self.status = status
        self.over = True


def whole(value: object) -> int | None:
    """`value` if it is a whole number. 1.0 is one, since JavaScript reads it as 1."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return int(value) if abs(value) <= MAX_WHOLE and value % 1 == 0 else None


def choose(what: str, name: object, options: Mapping[str, T]) -> T:
    if isinstance(name, str) and name in options:
        return options[name]
    shown = f' "{name}"' if isinstance(name, str) and re.fullmatch("[ -~]{1,20}", name) else ""
    raise ReplayError(f"Unknown {what}{shown}: use {', '.join(options)}.")


def check_seed(value: object) -> int:
    seed = whole(value)
    if seed is None or not 0 <= seed < 2**32:
        raise ReplayError("The seed must be a whole number from 0 to 4294967295.")
    return seed
