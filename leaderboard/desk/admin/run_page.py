"""One run: why it is here, its replay and timing, and what can be done about it."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse

from accounts.names import name_key
from games.models import Run, Status
from games.tables import read_table
from leaderboard.desk.admin.actions import EFFECTS, RenameForm, carry_out
from leaderboard.desk.admin.base import result_of
from leaderboard.desk.cases import given_name
from leaderboard.desk.findings import described
from leaderboard.desk.models import About, Case, CaseStatus, Kind, Report, Ruling
from leaderboard.desk.moderators import PERMISSION
from leaderboard.desk.plots import timing_plots
from leaderboard.desk.rulings import rule
from leaderboard.desk.signs import describe_sign

MOST_SHOWN = 50


# A choice of its own for the name that a moderator gave.
BLOCK_SHOWN = "block-shown"


class RulingForm(RenameForm):
    kind = forms.ChoiceField(
        choices=[(kind, kind) for kind in (*EFFECTS, BLOCK_SHOWN)],
        widget=forms.RadioSelect,
        error_messages={"required": "Choose an action."},
    )


def run_page(request: HttpRequest, id: UUID) -> HttpResponse:
    from sequences.runs import runs_judged_with

    if not request.user.has_perm(PERMISSION):
        raise PermissionDenied
    duel = runs_judged_with(id)
    # Any other run is its player's own business.
    is_known = Q(case__isnull=False) | Q(entry__isnull=False)
    known = Run.objects.all() if duel else Run.objects.filter(is_known)
    run = get_object_or_404(known.select_related("case", "entry", "player"), id=id)
    form = RulingForm(request.POST or None)
    if form.is_valid():
        fields = form.cleaned_data
        chosen = fields.pop("kind")
        fields["block_shown_name"] = chosen == BLOCK_SHOWN
        kind = Kind.BLOCK if chosen == BLOCK_SHOWN else Kind(chosen)
        if carry_out(request, str(kind.label), lambda id, by: rule(kind, id, by, **fields), [id]):
            return redirect(request.path)
    context = {
        **admin.site.each_context(request),
        **_facts(run),
        "opts": Case._meta,
        "form": form,
        "duel": [(each, result_of(each)) for each in duel],
        "effects": _choices(run),
        "watched": {"replay": run.replay()} if _may_watch(request, run) else None,
    }
    return TemplateResponse(request, "desk/run.html", context)


def _choices(run: Run) -> Iterator[tuple[str, str, str]]:
    """Each with its label and effect. A block names its name, of which a rename leaves two."""
    given, shown = given_name(run), run.entry.name if hasattr(run, "entry") else ""
    for kind, effect in EFFECTS.items():
        if kind != Kind.BLOCK or not given:
            yield kind, str(kind.label), effect
            continue
        yield kind, f"Block the name “{given}”", effect
        if shown != given:
            yield (
                BLOCK_SHOWN,
                f"Block the name “{shown}”",
                "The same for the name after the rename.",
            )


def _may_watch(request: HttpRequest, run: Run) -> bool:
    """While a board is secret: only a questioned run, and only once the moderator's own is over.

    A report alone cannot open it, since anyone can send one from a second browser.
    """
    if not run.secret:
        return True
    flagged = hasattr(run, "case") and bool(run.case.signs or run.case.findings)
    if not (flagged or run.reports.filter(about=About.RUN).exists()):
        return False
    own = Run.objects.filter(player__user=request.user.pk, table=run.table)
    return own.exists() and not own.filter(status=Status.PLAYING).exists()


def _facts(run: Run) -> dict[str, Any]:
    name = run.entry.name if hasattr(run, "entry") else ""
    blocks = Q(kind=Kind.BLOCK, name_key__in=[name_key(name), name_key(given_name(run))])
    concerning = Q(run=run) | Q(player=run.player) | blocks
    reports = Report.objects.filter(Q(run=run) | Q(waits_on=run))
    waiting = Case.objects.filter(status=CaseStatus.WAITING).exclude(run=run)
    return {
        "title": f"{name or 'A run that was not entered'} on {run.table}",
        "run": run,
        "played_at": (key := read_table(run.table)) and key.kind.page,
        "result": result_of(run),
        "plots": timing_plots(list(run.batches.all())),
        "flags": [*map(describe_sign, run.case.signs), *described(run.case.findings)]
        if hasattr(run, "case")
        else [],
        "reports": reports.order_by("-id")[:MOST_SHOWN],
        "rulings": Ruling.objects.filter(concerning).order_by("-id")[:MOST_SHOWN],
        "next_case": waiting.order_by("opened_at").first(),
    }
