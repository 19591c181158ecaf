"""What rulings and reports mean for a name that is being taken."""

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext

from accounts.models import Player
from accounts.names import look_alike, look_key, name_key
from config.celery import enqueue
from leaderboard.desk import cases
from leaderboard.desk.models import Kind
from leaderboard.desk.reports import open_name_reports
from leaderboard.desk.tasks import follow_reports
from leaderboard.models import Entry


def refuse_blocked(name: str) -> None:
    near = Q(name_key=name_key(name)) | Q(look_key=look_key(name))
    if any(look_alike(name, each.name) for each in cases.in_force().filter(near, kind=Kind.BLOCK)):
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
    _follow_reports(Q(name_key=name_key(entry.name), waits_on=None) | Q(waits_on=entry.run))


def follow_renamed_account(player: Player) -> None:
    _follow_reports(Q(name_key=name_key(player.name), waits_on=None) | Q(waits_on__player=player))


def _follow_reports(concerned: Q) -> None:
    if ids := list(open_name_reports().filter(concerned).values_list("id", flat=True)):
        enqueue(follow_reports, ids)
