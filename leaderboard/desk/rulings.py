"""Making and undoing rulings. Each is one transaction, which also mends the tables."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import Player, User
from accounts.names import look_key, name_key
from accounts.ownership import check_name_free
from config.refusal import Refusal
from games.models import Run
from leaderboard.desk import cases, verdicts
from leaderboard.desk.models import About, Case, CaseStatus, Kind, Report, Ruling
from leaderboard.desk.search import entries_named
from leaderboard.models import Entry


@transaction.atomic
def rule(kind: Kind, run_id: UUID, moderator: User, reason: str, new_name: str = "") -> Ruling:
    """Act on a run, its name or its player. Raises Refusal if that would make no sense."""
    run = Run.objects.select_for_update().filter(id=run_id).first()
    if run is None:
        raise _refusal("This run has been deleted.")
    name = Entry.objects.filter(run=run).values_list("name", flat=True).first() or ""
    ruling = Ruling(kind=kind, reason=reason, made_by=moderator.username, name=name)
    if kind in (Kind.RENAME, Kind.BLOCK):
        _aim_at_name(ruling, run, new_name)
    elif kind == Kind.BAR:
        if cases.in_force().filter(kind=kind, player=run.player).exists():
            raise _refusal("This player is already barred.")
        ruling.player = run.player
    else:
        _check_run(kind, run)
        ruling.run = run
        cases.open_case(run)
    _check_impartial(moderator, ruling)

    if kind == Kind.VERIFY:
        ruling.earlier_verdict = verdicts.verify_again(run)
    ruling.save()
    runs = _lock(_reach(ruling))
    if kind != Kind.VERIFY:
        reports = Report.objects.filter(run__in=_reach(ruling), answer=None)
        (reports.filter(about=About.NAME) if ruling.name_key else reports).update(answer=ruling)
    for each in runs:
        cases.refresh(each)
    return ruling


@transaction.atomic
def undo(ruling_id: int, moderator: User, reason: str) -> None:
    ruling = cases.in_force().select_for_update().filter(id=ruling_id).first()
    if ruling is None:
        raise _refusal("This action has already been undone.")
    _check_impartial(moderator, ruling)
    runs = _lock(_reach(ruling))
    ruling.undone_at, ruling.undone_by = timezone.now(), moderator.username
    ruling.undo_reason = reason
    ruling.save()
    ruling.reports.update(answer=None)
    if ruling.earlier_verdict:
        if cases.in_force().filter(kind=Kind.VERIFY, run=ruling.run, id__gt=ruling.id).exists():
            raise _refusal("This run has been verified again since. Undo that first.")
        verdicts.put_back(runs[0], ruling.earlier_verdict)
    for run in runs:
        cases.refresh(run)


def refresh_player(player: Player) -> None:
    for run in _lock(_known_runs(player.id)):
        cases.refresh(run)


def _check_run(kind: Kind, run: Run) -> None:
    decision = cases.latest_decision(run)
    hidden = decision is not None and decision.kind == Kind.HIDE
    waiting = Case.objects.filter(run=run, status=CaseStatus.WAITING)
    if kind == Kind.APPROVE and not waiting.exists():
        raise _refusal("This run is not waiting for approval.")
    if kind == Kind.HIDE and hidden:
        raise _refusal("This run is already hidden.")
    if kind == Kind.RESTORE and not hidden:
        raise _refusal("Nobody hid this run. To lift a bar or a block, undo it in the log.")


def _aim_at_name(ruling: Ruling, run: Run, new_name: str) -> None:
    if not ruling.name:
        raise _refusal("This run was not entered, so it has no name.")
    ruling.name_key, ruling.look_key = name_key(ruling.name), look_key(ruling.name)
    if ruling.kind == Kind.BLOCK:
        if cases.blocking(ruling.name):
            raise _refusal("This name is already blocked.")
        return
    ruling.player = run.player
    ruling.new_name = new_name or f"Player {run.player_id.int % 1_000_000:06}"
    ruling.new_key = name_key(ruling.new_name)
    if ruling.new_name == ruling.name:
        raise _refusal("This entry already has that name.")
    try:
        check_name_free(ruling.new_name, run.player.user)
    except ValidationError:
        raise _refusal("The new name is blocked, or too like a registered player’s.") from None


def _check_impartial(moderator: User, ruling: Ruling) -> None:
    if not moderator.is_superuser and _reach(ruling).filter(player__user=moderator).exists():
        raise _refusal("This concerns your own games. Leave it to another moderator.")


def _reach(ruling: Ruling) -> QuerySet[Run]:
    """The runs that a ruling may change."""
    if ruling.run_id:
        return Run.objects.filter(id=ruling.run_id)
    if ruling.player_id:
        runs = _known_runs(ruling.player_id)
        # A run's reports are answered by a rename only if it has a name to change.
        return runs.filter(entry__isnull=False) if ruling.kind == Kind.RENAME else runs
    return Run.objects.filter(id__in=entries_named(ruling.name).values("run"))


def _known_runs(player_id: UUID) -> QuerySet[Run]:
    return Run.objects.filter(Q(entry__isnull=False) | Q(case__isnull=False), player=player_id)


def _lock(runs: QuerySet[Run]) -> list[Run]:
    # Worst first, so that a row is not handed down through every entry that is about to go.
    order = ("table", F("entry__position").desc(nulls_last=True))
    return list(runs.select_for_update(of=["self"]).order_by(*order))


def _refusal(sentence: str) -> Refusal:
    return Refusal(sentence, "not_applicable", status=409)
