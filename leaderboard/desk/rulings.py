"""Making and undoing rulings."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player, User
from accounts.names import look_key, name_key
from accounts.ownership import check_name_free
from config.refusal import Refusal
from games.models import Run
from leaderboard.desk import cases, verdicts
from leaderboard.desk.models import Case, CaseStatus, Kind, Ruling
from leaderboard.desk.reports import answer_reports, reopen_reports
from leaderboard.desk.search import entries_named, entries_with_key
from leaderboard.desk.spreading import reach, spread
from leaderboard.models import Entry


def rule(
    kind: Kind,
    run_id: UUID,
    moderator: User,
    reason: str,
    new_name: str = "",
    block_shown_name: bool = False,
) -> None:
    """Act on a run, its name or its player. Raises Refusal if that would make no sense.

    After a rename, a block is of the name that the player gave, unless `block_shown_name`.
    """
    with transaction.atomic():
        _wait_for(Player.objects.filter(runs=run_id))
        run = Run.objects.select_for_update().filter(id=run_id).first()
        if run is None:
            raise _refusal("This run has been deleted.")
        ruling = Ruling(kind=kind, reason=reason, made_by=moderator.username, made_on=run)
        ruling.name = Entry.objects.filter(run=run).values_list("name", flat=True).first() or ""
        if kind == Kind.BLOCK and not block_shown_name:
            ruling.name = cases.given_name(run)
        _aim(ruling, run, new_name)
        _check_impartial(moderator, ruling)
        if kind == Kind.VERIFY:
            ruling.earlier_verdict = verdicts.verify_again(run)
        ruling.spreading_since = ruling.made_at
        ruling.save()
        if kind != Kind.VERIFY:
            answer_reports(ruling, reach(ruling))
    spread(ruling)


@transaction.atomic
def rule_on_name(
    kind: Kind, player: Player, name: str, moderator: User, reason: str, new_name: str = ""
) -> Ruling:
    """As `rule`, for a name that was seen where there is no entry. The caller has it spread."""
    _wait_for(Player.objects.filter(id=player.id))
    ruling = Ruling(kind=kind, reason=reason, made_by=moderator.username, name=name)
    if kind != Kind.APPROVE:
        _aim_at_player(ruling, player, new_name)
    if player.user == moderator and not moderator.is_superuser:
        raise _refusal("This concerns your own name. Leave it to another moderator.")
    _check_impartial(moderator, ruling)
    ruling.spreading_since = ruling.made_at
    ruling.save()
    if kind != Kind.APPROVE:
        answer_reports(ruling, reach(ruling))
    return ruling


def log_export(moderator: User, table: str, scope: str) -> None:
    Ruling.objects.create(
        kind=Kind.EXPORT, made_by=moderator.username, name=f"{table} ({scope or 'world'})"
    )


def undo(ruling_id: int, moderator: User, reason: str) -> None:
    with transaction.atomic():
        _wait_for(Player.objects.filter(rulings=ruling_id))
        ruling = cases.in_force().select_for_update().filter(id=ruling_id).first()
        if ruling is None:
            raise _refusal("This action has already been undone.")
        if ruling.kind == Kind.EXPORT:
            raise _refusal("An export cannot be undone.")
        _check_impartial(moderator, ruling)
        ruling.undone_at = ruling.spreading_since = timezone.now()
        ruling.undone_by, ruling.undo_reason = moderator.username, reason
        ruling.save()
        reopen_reports(ruling)
        if ruling.kind == Kind.RENAME:
            _give_name_back(ruling)
        if ruling.earlier_verdict:
            run = reach(ruling).select_for_update().get()
            if cases.in_force().filter(kind=Kind.VERIFY, run=run, id__gt=ruling.id).exists():
                raise _refusal("This run has been verified again since. Undo that first.")
            verdicts.put_back(run, ruling.earlier_verdict)
    spread(ruling)


def _give_name_back(ruling: Ruling) -> None:
    """A renamed guest goes on entering under the name that they were shown. That ends too."""
    guest = ruling.player
    if guest is None or guest.registered:
        return
    under_new_name = entries_with_key(ruling.new_key).filter(run__player=guest)
    taken_up = [
        entry
        for entry in under_new_name.select_related("run")
        if name_key(cases.given_name(entry.run)) == ruling.new_key
    ]
    if any(entry.created_at < ruling.made_at for entry in taken_up):
        return  # It was one of their own names already.
    for entry in taken_up:
        names = {"given_name": ruling.name, "shown_name": entry.name}
        Case.objects.update_or_create(run=entry.run, defaults={"table": entry.table, **names})
    if name_key(guest.guest_name) == ruling.new_key:
        Player.objects.filter(id=guest.id).update(guest_name=ruling.name)


def _wait_for(player: QuerySet[Player]) -> None:
    """Entering locks the player too. An entry made at this moment would otherwise be missed."""
    list(player.select_for_update(no_key=True, of=["self"]))


def _aim(ruling: Ruling, run: Run, new_name: str) -> None:
    if ruling.kind in (Kind.RENAME, Kind.BLOCK, Kind.BAR):
        _aim_at_player(ruling, run.player, new_name)
    else:
        _check_run(ruling.kind, run)
        ruling.run = run
        cases.open_case(run)


def _aim_at_player(ruling: Ruling, player: Player, new_name: str) -> None:
    if ruling.kind != Kind.BAR:
        _aim_at_name(ruling, player, new_name)
    elif cases.in_force().filter(kind=Kind.BAR, player=player).exists():
        raise _refusal("This player is already barred.")
    else:
        ruling.player = player


def _check_run(kind: str, run: Run) -> None:
    decision = cases.latest_decision(run)
    hidden = decision is not None and decision.kind == Kind.HIDE
    waiting = Case.objects.filter(run=run, status=CaseStatus.WAITING)
    if kind == Kind.APPROVE and not waiting.exists():
        raise _refusal("This run is not waiting for approval.")
    if kind == Kind.HIDE and hidden:
        raise _refusal("This run is already hidden.")
    if kind == Kind.RESTORE and not hidden:
        raise _refusal("Nobody hid this run. To lift a bar or a block, undo it in the log.")


def _aim_at_name(ruling: Ruling, player: Player, new_name: str) -> None:
    if not ruling.name:
        raise _refusal("This run was not entered, so it has no name.")
    ruling.name_key, ruling.look_key = name_key(ruling.name), look_key(ruling.name)
    if ruling.kind == Kind.BLOCK:
        if cases.blocking(ruling.name):
            raise _refusal(f"The name “{ruling.name}” is already blocked.")
        return
    ruling.player = player
    ruling.new_name = new_name or cases.stand_in_name(player.id)
    ruling.new_key = name_key(ruling.new_name)
    if ruling.new_name == ruling.name:
        raise _refusal("This entry already has that name.")
    try:
        check_name_free(ruling.new_name, player.user)
    except ValidationError:
        raise _refusal("The new name is blocked, or too like a registered player’s.") from None
    if entries_named(ruling.new_name).exclude(run__player=player).exists():
        raise _refusal("Another player has entered under the new name. Choose another.")


def _check_impartial(moderator: User, ruling: Ruling) -> None:
    if not moderator.is_superuser and reach(ruling).filter(player__user=moderator).exists():
        raise _refusal("This concerns your own games. Leave it to another moderator.")


def _refusal(sentence: str) -> Refusal:
    return Refusal(sentence, "not_applicable", status=409)
