"""The parts that a game's definition is made of. `games.catalog` has the definitions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date, timedelta
from itertools import product
from typing import Any, Literal
from urllib.parse import urlencode

from django.utils.functional import Promise

from games.rules.game import Game
from games.rules.replay import GAMES

# Perhaps still to be translated.
Text = str | Promise
Choices = Mapping[str, Sequence[Any]]
Order = Literal["score", "time", "turns"]
Period = Literal["day", "week"]


def combinations(choices: Choices) -> Iterator[dict[str, Any]]:
    return (dict(zip(choices, each, strict=True)) for each in product(*choices.values()))


def _as_text(choice: object) -> str:
    """As JavaScript would write it."""
    return str(choice).lower() if isinstance(choice, bool) else str(choice)


def _query(options: Mapping[str, Any]) -> str:
    return urlencode({option: _as_text(choice) for option, choice in options.items()})


@dataclass(frozen=True)
class Slot:
    """A place for one saved game."""

    name: str
    # Where its game goes on. Gaps are filled from the save's id, as `ids` spells that.
    page: str
    _: KW_ONLY
    ids: str = ""
    # Whether an account keeps it on the server too.
    synced: bool = True
    # Whether the home page offers its unfinished game.
    listed: bool = True
    # Whether its board must be kept from other players.
    secret: bool = False


@dataclass(frozen=True)
class TableKind:
    """Tables that are named alike. The gaps in its texts take the options, and `{period}`."""

    name: str
    title: Text
    # Each combination has a table. An option that is no gap in the name has one choice.
    options: Choices
    # Where its games are saved, and where they are played.
    slot: str
    page: str
    _: KW_ONLY
    # Choices as the title has them, where they are not numbers.
    words: Mapping[str, Text] = field(default_factory=dict)
    # With one, there is a table for each day or week.
    period: Period | None = None
    # What an option that is left out stands for.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    # Whether a paused run still ranks, after all the others.
    may_pause: bool = False

    def takes(self, options: Mapping[str, Any]) -> bool:
        chosen = {**self.defaults, **options}
        return all(chosen.get(name) in choices for name, choices in self.options.items())


class Tables:
    """A game's kinds of table. Called with options, it gives the name of theirs."""

    def __init__(self, *kinds: TableKind) -> None:
        self.kinds = kinds

    def __call__(self, **options: Any) -> str:
        for kind in self.kinds:
            if kind.takes(options):
                return kind.name.format(**options)
        raise LookupError(f"No table has the options {options}.")


@dataclass(frozen=True)
class Definition:
    """All that the site knows of a game, beside its rules and its drawing."""

    name: str
    # What a player may choose.
    options: Choices
    # Both take the chosen options as keywords. The first gives the header's own fields.
    deal: Callable[..., dict[str, Any]]
    # `Tables`, or a function that names a table for every combination of options.
    table: Callable[..., str]
    # Which field of the outcome ranks: the higher score, the lower time or the fewer turns.
    order: Order
    # How many milliseconds after its game time a run's last move may arrive.
    lateness: int = 0
    # Whether a page can hold the clock at all. If not, a reported pause means nothing.
    pausable: bool = True
    # Without a page made for it, a game gets a plain one, which shows the summary.
    has_own_page: bool = False
    summary: Text = ""
    _: KW_ONLY
    label: Text = ""
    # Options that may be left out, which means their first choice. They may narrow the others.
    optional: Choices = field(default_factory=dict)
    # The labels of options and choices on a plain page.
    words: Mapping[str, Text] = field(default_factory=dict)
    own_slots: Sequence[Slot] = ()
    # None for a game that cannot be raced.
    race_template: str | None = "race/plain.html"
    # Its page with no menu, for boards that a room deals.
    board_template: str = "boards/plain.html"
    deals_offline: bool = True
    # The moves that change a tile, whose pace fair play looks at.
    placing: frozenset[str] = frozenset()
    # Whether starting a run ends the player's unfinished attempt at a series.
    forfeits: bool = False
    # A run that nobody finished is verified as it stands after so many milliseconds.
    time_limit: int | None = None
    # Whether its clock shows what is left of that limit.
    counts_down: bool = False
    # What its score counts, if not points.
    unit: Literal["boards"] | None = None
    # Whether it has `games/<name>/game.js` in the browser, as a game with its own page must.
    has_kit: bool = False
    # Whether the coach can review its solves.
    coached: bool = False
    # The highest result that is believed as a personal best.
    highest_best: int | None = None

    @property
    def title(self) -> Text:
        return self.label or self.name.title()

    @property
    def rules(self) -> Mapping[int, type[Game]]:
        """By version."""
        newest: type[Game] = GAMES[self.name]
        return newest.versions()

    @property
    def version(self) -> int:
        """That of new games."""
        return max(self.rules)

    @property
    def moves(self) -> Mapping[str, bool]:
        return self.rules[self.version].MOVES

    @property
    def has_folder(self) -> bool:
        return self.has_own_page or self.has_kit

    @property
    def menu(self) -> list[tuple[str, Text, list[tuple[str, Text]]]]:
        """Each option with its label, and its choices with theirs."""

        def label(name: str) -> Text:
            return self.words.get(name, name.capitalize())

        return [
            (option, label(option), [(text, label(text)) for text in map(_as_text, choices)])
            for option, choices in self.options.items()
        ]

    @property
    def abilities(self) -> dict[str, bool]:
        return {
            "pause": self.pausable,
            "hint": "hint" in self.moves,
            "race": self.race_template is not None,
            "offline": self.deals_offline,
            "room": isinstance(self, RankedGame),
        }

    @property
    def slots(self) -> Sequence[Slot]:
        # A game that never waits could not be carried to another device.
        return self.own_slots or [Slot(self.name, f"/play/{self.name}/", synced=self.pausable)]

    @property
    def table_kinds(self) -> Sequence[TableKind]:
        if isinstance(self.table, Tables):
            return self.table.kinds
        return [self._only_table(options) for options in combinations(self.options)]

    @property
    def tables(self) -> list[str]:
        """The names of all its tables."""
        return list(self.queries)

    @property
    def queries(self) -> dict[str, str]:
        """Each table's options, as an address has them."""
        return {
            kind.name.format(**options): _query(options)
            for kind in self.table_kinds
            for options in combinations(kind.options)
        }

    def may_pause(self, options: Mapping[str, Any]) -> bool:
        return any(kind.may_pause for kind in self.table_kinds if kind.takes(options))

    def choices_beside(self, options: Mapping[str, Any], option: str) -> list[Any]:
        """An option's choices that have a table, with the other options as they are."""
        return [
            choice
            for choice in {**self.options, **self.optional}[option]
            if any(kind.takes({**options, option: choice}) for kind in self.table_kinds)
        ]

    def _only_table(self, options: Mapping[str, Any]) -> TableKind:
        name, slot = self.table(**options), self.slots[0]
        title = " ".join([str(self.title), *name.split("-")[1:]])
        has_others = any(len(choices) > 1 for choices in self.options.values())
        page = f"{slot.page}?{_query(options)}" if has_others else slot.page
        choices = {option: [choice] for option, choice in options.items()}
        return TableKind(name, title, choices, slot.name, page)


class RankedGame(Definition):
    """A game that the server deals, times and verifies."""


@dataclass(frozen=True)
class Series:
    """Boards of one game that everybody gets, with a table for each period."""

    game: RankedGame
    tables: TableKind
    slots: Sequence[Slot]

    @property
    def name(self) -> str:
        return self.tables.slot

    @property
    def length(self) -> timedelta:
        """Of each period."""
        return timedelta(days=7 if self.tables.period == "week" else 1)

    def start_of(self, day: date) -> date:
        """The first day of the period that has this one. A week starts on Monday."""
        return day - timedelta(days=day.weekday()) % self.length
