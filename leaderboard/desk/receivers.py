from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from games.models import Run
from leaderboard.desk import cases
from leaderboard.desk.models import Case, Ruling
from leaderboard.desk.names import refuse_blocked
from leaderboard.desk.reports import move_reports
from leaderboard.models import Entry


@receiver(data_requested)
def add_own_data(player: Player, **_: Any) -> dict[str, Any]:
    """Without the names of the moderators, or of those who reported the player."""
    flagged = Case.objects.filter(run__player=player).exclude(signs=[], findings={})
    rulings = Ruling.objects.filter(Q(player=player) | Q(run__in=player.runs.all())).order_by("id")
    told = rulings.filter(kind__in=cases.TOLD)
    return {
        "reports": list(player.reports.order_by("id").values("run", "about", "comment", "made_at")),
        "flags": flagged.order_by("opened_at").values("run", "signs", "findings").iterator(),
        "rulings": list(told.values("kind", "run", "new_name", "reason", "made_at", "undone_at")),
    }


# Kept for programs that import them. The site's own calls are in `sequences`.


def look_for_signs(run: Run, **_: Any) -> None:
    cases.note_signs(run)


def apply_rulings(entry: Entry, **_: Any) -> None:
    cases.update_case(entry.run, entry)


def refuse_blocked_name(name: str, **_: Any) -> None:
    refuse_blocked(name)


def move_rulings(guest: Player, player: Player, **_: Any) -> None:
    move_reports(guest, player)
    guest.rulings.update(player=player)
    cases.apply_moved_rulings(player)
