"""What rulings and reports mean for a name that is being taken."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from accounts.names import look_alike, look_key, name_key
from config.celery import enqueue
from config.compiled import Compiled
from leaderboard.desk import cases
from leaderboard.desk.models import Kind, Report, Ruling
from leaderboard.desk.reports import open_name_reports
from leaderboard.desk.tasks import follow_reports
from leaderboard.models import Entry


@Compiled
def _blocks_near(key: str, look: str) -> QuerySet[Ruling]:
    return cases.in_force().filter(Q(name_key=key) | Q(look_key=look), kind=Kind.BLOCK)


@Compiled
def _reports_for_entry(key: str, run: UUID) -> QuerySet[Report, int]:
    return _report_ids(Q(name_key=key, waits_on=None) | Q(waits_on=run))


def refuse_blocked(name: str) -> None:
    if any(look_alike(name, each.name) for each in _blocks_near(name_key(name), look_key(name))):
        raise ValidationError(
            gettext("A moderator has blocked that name. Choose another."), "name_blocked"
        )


def keep_moderators_name(player: Player, name: str) -> None:
    """A rename applies to one name, so taking another would be a way out of it."""
    renames = cases.in_force().filter(kind=Kind.RENAME, player=player)
    taken_away = list(renames.values_list("name", flat=True))
    if any(look_alike(player.name, each) for each in taken_away):
        sentence = gettext("A moderator has set your name on the tables, so you cannot change it.")
        raise ValidationError(sentence, "name_moderated")
    if any(look_alike(name, each) for each in taken_away):
        sentence = gettext("A moderator has taken that name from you. Choose another.")
        raise ValidationError(sentence, "name_moderated")


def follow_entered_name(entry: Entry) -> None:
    _follow_reports(_reports_for_entry(name_key(entry.name), entry.run_id))


def follow_renamed_account(player: Player) -> None:
    concerned = Q(name_key=name_key(player.name), waits_on=None) | Q(waits_on__player=player)
    _follow_reports(list(_report_ids(concerned)))


def _report_ids(concerned: Q) -> QuerySet[Report, int]:
    return open_name_reports().filter(concerned).values_list("id", flat=True)


def _follow_reports(ids: list[int]) -> None:
    if ids:
        enqueue(follow_reports, ids)
