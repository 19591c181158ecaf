"""Players' reports. One puts a run in the queue, and never takes it off the tables."""

from uuid import UUID

from django.db import transaction

from accounts.models import Player
from accounts.names import name_key
from config.refusal import Refusal
from games.models import Run, Status
from games.runs import no_such_run
from leaderboard.desk import cases
from leaderboard.desk.models import About, Report
from leaderboard.models import Entry, Visibility


@transaction.atomic
def file_report(run_id: UUID, reporter: Player, about: str, comment: str) -> bool:
    """Whether the report is new. A name counts as reported on whichever run it was seen."""
    public = Run.objects.filter(shared=True).exclude(status=Status.PLAYING)
    run = public.select_for_update().filter(id=run_id).first()
    if run is None:
        raise no_such_run()
    if run.player_id == reporter.id:
        raise Refusal("This is your own game.", "own_run")
    subject = {"run": run} if about == About.RUN else {"name_key": name_key(_public_name(run))}
    _, new = Report.objects.get_or_create(
        reporter=reporter, about=about, **subject, defaults={"run": run, "comment": comment}
    )
    if new:
        cases.open_case(run)
        cases.refresh(run)
    return new


def move_reports(guest: Player, player: Player) -> None:
    """Those that the player has also made stay behind, and go with the guest."""
    runs = player.reports.filter(about=About.RUN).values("run")
    names = player.reports.filter(about=About.NAME).values("name_key")
    unrepeated = guest.reports.exclude(about=About.RUN, run__in=runs).exclude(name_key__in=names)
    unrepeated.update(reporter=player)


def _public_name(run: Run) -> str:
    entry = Entry.objects.filter(run=run, visibility=Visibility.SHOWN).first()
    if entry is None:
        raise Refusal("This game shows no name to report.", "no_name", field="about")
    return entry.name
