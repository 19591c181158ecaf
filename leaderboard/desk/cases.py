"""Working out a run's name and visibility from its signs, its reports and the rulings in force.

Nothing else decides them, so undoing a ruling is only a matter of working them out again.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import attrgetter, contains
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import Player
from accounts.names import name_key
from config.compiled import Compiled
from config.rows import update_rows
from games.models import Run, Status
from leaderboard.desk.findings import MANY_NAMES, TOP_RESULT, Figures, many_names, top_result
from leaderboard.desk.models import Case, CaseStatus, Kind, Report, Ruling
from leaderboard.desk.notices import WORDS, Notice
from leaderboard.desk.signs import StoredSign, signs_to_store
from leaderboard.entries import entries_of, holder_for, update_entry
from leaderboard.models import Entry, Visibility
from leaderboard.together import save_entries_of

DECISIONS = (Kind.APPROVE, Kind.HIDE, Kind.RESTORE)
# The fields of a case that are worked out here.
WORKED_OUT = ("status", "visibility", "notices", "given_name", "shown_name")
_state_of = attrgetter(*WORKED_OUT)

# The rulings that a player is told of. Each kind is also the code of its notice.
TOLD = (Kind.HIDE, Kind.BAR, Kind.BLOCK, Kind.RENAME)

# Kept for programs that import them.
HELD, HELD_FOR_NAMES = WORDS["held"] % {"signs": "{}"}, str(WORDS[MANY_NAMES])
NOTICES = {kind: WORDS[kind] % {"reason": "{}"} for kind in TOLD}


def in_force() -> QuerySet[Ruling]:
    return Ruling.objects.filter(undone_at=None).order_by("id")


_cases = Compiled(lambda run: Case.objects.filter(run=run))
_rulings = Compiled(lambda run, player: in_force().filter(Q(run=run) | Q(player=player)))
_blocks = Compiled(lambda key: in_force().filter(kind=Kind.BLOCK, name_key=key).reverse()[:1])


def latest_decision(run: Run) -> Ruling | None:
    return in_force().filter(run=run, kind__in=DECISIONS).last()


def open_case(run: Run) -> Case:
    return Case.objects.get_or_create(run=run, defaults={"table": run.table})[0]


def note_signs(run: Run) -> None:
    """Look for signs of automatic play in a run that has just got its verdict."""
    signs: list[StoredSign] = []
    if settings.FAIR_PLAY and run.status == Status.VERIFIED and run.outcome:
        batches = run.final_batches
        moves = [move for batch in batches for move in batch.moves]
        arrivals = [batch.arrived for batch in batches for _ in batch.moves]
        signs = signs_to_store(moves, run.outcome, arrivals)
    if signs:
        open_case(run)
    if _cases(run.id) and Case.objects.filter(run=run).update(signs=signs):
        refresh(run)


def note_names(entry: Entry) -> None:
    """For an entry that its player has just made or corrected."""
    _note(entry.run, MANY_NAMES, many_names(entry))


def note_place(run: Run) -> None:
    """For a run that has just been entered or verified. A top place stays noted once it is lost."""
    entry = entries_of.first(run.id)
    if entry and entry.position is not None and (figures := top_result(entry)):
        _note(run, TOP_RESULT, figures)


def note_place_of(entry: Entry) -> None:
    """As `note_place`, with no lock held. Few entries need one."""
    if entry.position is not None and top_result(entry):
        with transaction.atomic():
            for run in Run.objects.select_for_update().filter(id=entry.run_id):
                note_place(run)


def _note(run: Run, code: str, figures: Figures | None) -> None:
    case = open_case(run) if figures else _cases.first(run.id)
    if case and case.findings.get(code) != figures:
        found = case.findings | {code: figures}
        case.findings = {code: figures for code, figures in found.items() if figures}
        case.save(update_fields=["findings"])
        refresh(run)


def refresh(run: Run) -> None:
    """Bring a locked run's case, its entry and the tables up to date."""
    # Saving an entry updates its run's case.
    if not update_entry(run):
        update_case(run, None)


def update_case(run: Run, entry: Entry | None) -> None:
    """Update a run's case, and its entry in memory. A run that nothing applies to is left alone."""
    case, rulings = _cases.first(run.id), _rulings(run.id, run.player_id)
    if case := _worked_out(run, entry, case, rulings, blocking, run.waiting_reports.exists):
        case.save()


settle = update_case  # Its earlier name.


def update_cases(player: Player, runs: Sequence[tuple[Run, Entry | None]]) -> None:
    """As `update_case` for many of a player's runs, in a few statements."""
    held = {case.run_id: case for case in Case.objects.filter(run__player=player)}
    reports = Report.objects.filter(waits_on__player=player)
    reported = set(reports.values_list("waits_on", flat=True))
    on_player, on_run = list(in_force().filter(player=player)), defaultdict(list)
    for ruling in in_force().filter(run__player=player):
        on_run[ruling.run_id].append(ruling)
    block_of = cache(blocking)

    new, changed = [], []
    for run, entry in runs:
        stored = held.get(run.id)
        before = stored and _state_of(stored)
        rulings = [*on_player, *on_run[run.id]]
        is_reported = partial(contains, reported, run.id)
        case = _worked_out(run, entry, stored, rulings, block_of, is_reported)
        if case and not stored:
            new.append(case)
        elif case and _state_of(case) != before:
            changed.append(case)
    Case.objects.bulk_create(new)
    update_rows(changed, WORKED_OUT)


def apply_moved_rulings(player: Player) -> None:
    """After a merge, to the runs that claiming the account's entries did not reach."""
    if player.rulings.exists():
        if not player.registered:
            save_entries_of(player)
        unentered = player.runs.select_for_update(of=["self"]).filter(
            case__isnull=False, entry=None
        )
        update_cases(player, [(run, None) for run in unentered])


def _worked_out(
    run: Run,
    entry: Entry | None,
    case: Case | None,
    rulings: Sequence[Ruling],
    block_of: Callable[[str], Ruling | None],
    is_reported: Callable[[], bool],
) -> Case | None:
    """The case to save, if the run needs one."""
    given = entry.name if entry else ""
    if case and given == case.shown_name:
        given = case.given_name
    shown, renaming = _renamed(given, rulings)
    decision = next((each for each in reversed(rulings) if each.kind in DECISIONS), None)
    hiding = _hiding(decision, rulings) or block_of(shown)
    if not (case or renaming or hiding):
        return None

    case = case or Case(run=run, table=run.table)
    notices: list[Notice] = [
        {"code": each.kind, "reason": each.reason} for each in (hiding, renaming) if each
    ]
    if hiding:
        case.visibility, case.status = Visibility.HIDDEN, CaseStatus.HIDDEN
    elif case.signs and not decision and run.status == Status.VERIFIED:
        case.visibility, case.status = Visibility.HELD, CaseStatus.WAITING
        notices.insert(0, {"code": "held", "signs": [sign["code"] for sign in case.signs]})
    elif MANY_NAMES in case.findings and entry and not (decision or run.player.registered):
        case.visibility, case.status = Visibility.HELD, CaseStatus.WAITING
        notices.insert(0, {"code": MANY_NAMES})
    else:
        is_new_top = TOP_RESULT in case.findings and entry and not decision
        waits = is_new_top or is_reported()
        case.visibility = Visibility.SHOWN
        case.status = CaseStatus.WAITING if waits else CaseStatus.CLEARED
    case.notices, case.given_name, case.shown_name = notices, given, shown
    if entry:
        entry.visibility = case.visibility
        if entry.name != shown:
            entry.name, entry.holder = shown, holder_for(run.player, shown)
    return case


def given_name(run: Run) -> str:
    """The name that its player entered it under, before any moderator's."""
    names = Entry.objects.filter(run=run).values_list("name", "run__case__given_name").first()
    return names[1] or names[0] if names else ""


def blocking(name: str) -> Ruling | None:
    return _blocks.first(name_key(name)) if name else None


def name_outside_tables(player_id: UUID, given: str) -> str:
    """Where a player cannot be hidden, as in a room, a name that may not show is replaced."""
    shown, may_show = name_on_tables(player_id, given)
    return shown if may_show else stand_in_name(player_id)


def name_on_tables(player_id: UUID, given: str) -> tuple[str, bool]:
    """The name after any moderator's rename, and whether it may show."""
    rulings = _rulings(None, player_id)
    shown, _ = _renamed(given, rulings)
    return shown, not (_hiding(None, rulings) or blocking(shown))


def is_barred(player_id: UUID) -> bool:
    return in_force().filter(player=player_id, kind=Kind.BAR).exists()


def stand_in_name(player_id: UUID) -> str:
    return f"Player {player_id.int % 1_000_000:06}"


def _renamed(name: str, rulings: Sequence[Ruling]) -> tuple[str, Ruling | None]:
    latest = None
    for ruling in rulings:
        if ruling.kind == Kind.RENAME and ruling.name_key == name_key(name):
            name, latest = ruling.new_name, ruling
    return name, latest


def _hiding(decision: Ruling | None, rulings: Sequence[Ruling]) -> Ruling | None:
    if decision and decision.kind == Kind.HIDE:
        return decision
    return next((each for each in rulings if each.kind == Kind.BAR), None)
