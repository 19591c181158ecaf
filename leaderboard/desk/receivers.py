from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.dispatch import receiver

from accounts.models import Player
from accounts.names import look_alike, look_key, name_key
from accounts.signals import (
    account_renamed,
    account_renaming,
    data_requested,
    name_requested,
    players_merged,
    players_merging,
)
from config.celery import enqueue
from games.models import Run
from games.signals import run_verified
from leaderboard.desk import cases
from leaderboard.desk.models import Case, Kind, Ruling
from leaderboard.desk.reports import move_reports, open_name_reports
from leaderboard.desk.tasks import follow_reports
from leaderboard.models import Entry
from leaderboard.signals import entries_saving, entry_saving, run_entered
from leaderboard.together import save_entries_of


@receiver(run_verified)
def look_for_signs(run: Run, **_: Any) -> None:
    cases.note_signs(run)
    if run.shared:
        cases.note_place(run)


@receiver(run_entered)
def look_at_entry(entry: Entry, **_: Any) -> None:
    cases.note_names(entry)
    cases.note_place(entry.run)
    _follow_reports(Q(name_key=name_key(entry.name), waits_on=None) | Q(waits_on=entry.run))


@receiver(entry_saving)
def apply_rulings(entry: Entry, together: bool = False, **_: Any) -> None:
    if not together:
        cases.settle(entry.run, entry)


@receiver(entries_saving)
def apply_rulings_together(player: Player, entries: list[Entry], **_: Any) -> None:
    cases.settle_together(player, [(entry.run, entry) for entry in entries])


@receiver(name_requested)
def refuse_blocked_name(name: str, **_: Any) -> None:
    near = Q(name_key=name_key(name)) | Q(look_key=look_key(name))
    if any(look_alike(name, each.name) for each in cases.in_force().filter(near, kind=Kind.BLOCK)):
        raise ValidationError("A moderator has blocked that name. Choose another.", "name_blocked")


@receiver(account_renaming)
def keep_moderators_name(player: Player, name: str, **_: Any) -> None:
    """A rename applies to one name, so taking another would be a way out of it."""
    renames = cases.in_force().filter(kind=Kind.RENAME, player=player)
    taken_away = list(renames.values_list("name", flat=True))
    if any(look_alike(player.name, each) for each in taken_away):
        sentence = "A moderator has set your name on the tables, so you cannot change it."
        raise ValidationError(sentence, "name_moderated")
    if any(look_alike(name, each) for each in taken_away):
        sentence = "A moderator has taken that name from you. Choose another."
        raise ValidationError(sentence, "name_moderated")


@receiver(account_renamed)
def follow_renamed_reports(player: Player, **_: Any) -> None:
    _follow_reports(Q(name_key=name_key(player.name), waits_on=None) | Q(waits_on__player=player))


def _follow_reports(concerned: Q) -> None:
    if ids := list(open_name_reports().filter(concerned).values_list("id", flat=True)):
        enqueue(follow_reports, ids)


@receiver(data_requested)
def add_own_data(player: Player, **_: Any) -> dict[str, Any]:
    """Without the names of the moderators, or of those who reported the player."""
    flagged = Case.objects.filter(run__player=player).exclude(signs=[], findings={})
    rulings = Ruling.objects.filter(Q(player=player) | Q(run__in=player.runs.all())).order_by("id")
    told = rulings.filter(kind__in=cases.NOTICES)
    return {
        "reports": list(player.reports.order_by("id").values("run", "about", "comment", "made_at")),
        "flags": flagged.order_by("opened_at").values("run", "signs", "findings").iterator(),
        "rulings": list(told.values("kind", "run", "new_name", "reason", "made_at", "undone_at")),
    }


@receiver(players_merging)
def move_rulings(guest: Player, player: Player, **_: Any) -> None:
    """Signing in or up is no way out of a bar."""
    move_reports(guest, player)
    guest.rulings.update(player=player)


@receiver(players_merged)
def apply_moved_rulings(player: Player, **_: Any) -> None:
    """To whatever was not settled as the account claimed its entries."""
    if player.rulings.exists():
        if not player.registered:
            save_entries_of(player)
        unentered = player.runs.select_for_update(of=["self"]).filter(
            case__isnull=False, entry=None
        )
        cases.settle_together(player, [(run, None) for run in unentered])
