"""Reports of names in rooms, and the moderators' answers."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from accounts.models import Player, User
from accounts.names import name_key
from config.refusal import Refusal
from leaderboard.desk.cases import name_outside_tables
from leaderboard.desk.models import Kind, Ruling
from leaderboard.desk.moderators import mail_about
from leaderboard.desk.rulings import rule_on_name
from leaderboard.desk.spreading import spread
from rooms.hosting import no_such_member
from rooms.models import NameReport, Room


def report_name(room: Room, number: int, reporter: Player, comment: str) -> bool:
    """Whether the report is new. A member who has left or been removed can still be reported."""
    member = room.members.filter(number=number).first()
    if member is None:
        raise no_such_member()
    # As it is shown, but without the number that tells namesakes apart.
    name = name_outside_tables(member.player_id, member.given_name)
    return report_player(member.player_id, name, reporter, comment)


def report_player(player_id: UUID, name: str, reporter: Player, comment: str) -> bool:
    """For a name that is shown with no entry behind it. Whether the report is new."""
    if player_id == reporter.id:
        raise Refusal(gettext("This is your own name."), "own_name")
    return NameReport.objects.get_or_create(
        reporter=reporter,
        player_id=player_id,
        name_key=name_key(name),
        defaults={"name": name, "comment": comment},
    )[1]


def waiting_reports() -> QuerySet[NameReport]:
    return NameReport.objects.filter(Q(answer=None) | Q(answer__undone_at__isnull=False))


def answer_report(kind: Kind, report: NameReport, moderator: User, **form: str) -> None:
    """Rule on the name or its player, which also answers the other reports of either."""
    with transaction.atomic():
        ruling = rule_on_name(kind, report.player, report.name, moderator, **form)
        _note_answer(ruling, report.name_key)
    spread(ruling)


def _note_answer(ruling: Ruling, key: str) -> None:
    reports = waiting_reports()
    if ruling.player_id:
        reports = reports.filter(player=ruling.player_id)
    if ruling.kind != Kind.BAR:
        reports = reports.filter(name_key=key)
    reports.update(answer=ruling)


def follow_ruling_on_tables(ruling: Ruling) -> None:
    """A name that has been dealt with there needs no second answer here."""
    if ruling.undone_at is None and ruling.kind in (Kind.RENAME, Kind.BLOCK, Kind.BAR):
        _note_answer(ruling, ruling.name_key)


def mail_about_names() -> None:
    if count := waiting_reports().count():
        mail_about("rooms/waiting.txt", "admin:rooms_namereport_changelist", {"count": count})


def move_name_reports(guest: Player, player: Player) -> None:
    """Those that would repeat another stay behind, and go with the guest."""
    for report in NameReport.objects.filter(Q(reporter=guest) | Q(player=guest)):
        parties = {"reporter": report.reporter_id, "player": report.player_id}
        moved = {role: player.id if id == guest.id else id for role, id in parties.items()}
        if not NameReport.objects.filter(**moved, name_key=report.name_key).exists():
            NameReport.objects.filter(id=report.id).update(**moved)
