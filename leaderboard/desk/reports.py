"""Players' reports. One puts a run in the queue, and never takes it off the tables."""

from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from accounts.names import name_key
from config.refusal import Refusal
from games.models import Run, Status
from games.runs import no_such_run
from leaderboard.desk import cases
from leaderboard.desk.models import About, Kind, Report, Ruling
from leaderboard.desk.search import entries_with_key
from leaderboard.models import Entry, Visibility


@transaction.atomic
def file_report(run_id: UUID, reporter: Player, about: str, comment: str) -> bool:
    """Whether the report is new. A name counts as reported on whichever run it was seen."""
    public = Run.objects.filter(shared=True).exclude(status=Status.PLAYING)
    run = public.select_for_update().filter(id=run_id).first()
    if run is None:
        raise no_such_run()
    if run.player_id == reporter.id:
        raise Refusal(gettext("This is your own game."), "own_run")
    return report_run(run, reporter, about, comment)


def report_run(run: Run, reporter: Player, about: str, comment: str) -> bool:
    """For a locked run that the reporter may see."""
    subject = {"run": run} if about == About.RUN else {"name_key": name_key(_public_name(run))}
    report, new = Report.objects.get_or_create(
        reporter=reporter, about=about, **subject, defaults={"run": run, "comment": comment}
    )
    if new or open_name_reports().filter(id=report.id, waits_on=None).exists():
        _queue_on(run, Report.objects.filter(id=report.id))
    return new


def open_name_reports() -> QuerySet[Report]:
    """Only an approval settles a name. After any other action it may show somewhere else."""
    return Report.objects.filter(about=About.NAME).exclude(answer__kind=Kind.APPROVE)


def answer_reports(ruling: Ruling, runs: QuerySet[Run]) -> None:
    """Take the reports that a new ruling deals with out of the queue."""
    reports = Report.objects.filter(waits_on__in=runs)
    if ruling.name_key:
        reports = reports.filter(name_key=ruling.name_key)
    reports.update(answer=ruling, waits_on=None)


def reopen_reports(ruling: Ruling) -> None:
    """Those of a name are then for `follow_names` to place."""
    ruling.reports.filter(about=About.RUN).update(waits_on=F("run"))
    ruling.reports.update(answer=None)


def follow_names(reports: QuerySet[Report]) -> None:
    """Keep each open one of these in the queue, on a run that shows its name, while any does.

    It locks other players' runs, so call it outside any transaction.
    """
    for report in list(open_name_reports().filter(id__in=reports.values("id"))):
        shown_on = _run_showing(report)
        if shown_on == report.waits_on_id:
            continue
        same = open_name_reports().filter(id=report.id)
        with transaction.atomic():
            moved = Run.objects.select_for_update().filter(id__in=[report.waits_on_id, shown_on])
            same.update(waits_on=None)
            for run in list(moved.order_by("table", "id")):
                if run.id == shown_on:
                    _queue_on(run, same)
                else:
                    cases.refresh(run)


def _run_showing(report: Report) -> UUID | None:
    """The reported run if it still does, else the one that the report has, else any."""
    shown = entries_with_key(report.name_key).filter(visibility=Visibility.SHOWN)
    for entries in (
        shown.filter(run=report.run_id),
        shown.filter(run=report.waits_on_id),
        shown.order_by(F("position").asc(nulls_last=True)),
    ):
        # An account's entries are found by its own name too, which a rename may have replaced.
        for run_id, name in entries.values_list("run", "name").iterator():
            if name_key(name) == report.name_key:
                return run_id
    return None


def _queue_on(run: Run, reports: QuerySet[Report]) -> None:
    reports.update(answer=None, waits_on=run)
    cases.open_case(run)
    cases.refresh(run)


def move_reports(guest: Player, player: Player) -> None:
    """Those that the player has also made stay behind, and go with the guest."""
    runs = player.reports.filter(about=About.RUN).values("run")
    names = player.reports.filter(about=About.NAME).values("name_key")
    unrepeated = guest.reports.exclude(about=About.RUN, run__in=runs).exclude(name_key__in=names)
    unrepeated.update(reporter=player)


def _public_name(run: Run) -> str:
    entry = Entry.objects.filter(run=run, visibility=Visibility.SHOWN, withdrawn=False).first()
    if entry is None:
        raise Refusal(gettext("This game shows no name to report."), "no_name", field="about")
    return entry.name
