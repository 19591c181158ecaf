"""A duel at the desk. Its runs are private, but they decide a public rating."""

from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from config.refusal import Refusal
from duels.models import Duel, Ending
from games.models import Run, Status
from leaderboard.desk.models import About
from leaderboard.desk.reports import report_run
from rooms.hosting import no_such_member
from rooms.reports import report_name


@transaction.atomic
def report_rival(duel: Duel, reporter: Player, about: str, comment: str) -> bool:
    """Whether the report is new. Unfair play is reported on their quickest game."""
    members = duel.room.members
    if not members.filter(player=reporter).exists():
        raise Refusal(gettext("You may not do that."), "not_member", status=403)
    rival = members.exclude(player=reporter).first()
    if rival is None:
        raise no_such_member()
    if about == About.NAME:
        return report_name(duel.room, rival.number, reporter, comment)
    solved = Run.objects.filter(lane__member=rival, status=Status.VERIFIED)
    run = solved.select_for_update(of=["self"]).order_by("ranked_time", "started_at").first()
    if run is None:
        sentence = gettext("Your opponent has not solved a board in this duel.")
        raise Refusal(sentence, "no_game", status=409, field="about")
    return report_run(run, reporter, about, comment)


def runs_of_duel(run_id: UUID) -> QuerySet[Run]:
    """All of the duel that this run is in, with `round` and `name`. None until it is over."""
    duel = Duel.objects.filter(room__played__lanes__run=run_id, ending=Ending.PLAYED)
    runs = Run.objects.filter(lane__round__room__duel__in=duel)
    named = runs.annotate(round=F("lane__round__number"), name=F("lane__member__name"))
    return named.order_by("round", "lane__member__number")
