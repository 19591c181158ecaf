"""What a link says of itself. Whoever asks is taken for a stranger, since apps keep the answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext

from games.catalog import definitions
from games.models import Run, Status, shown_time
from games.rules.game import Header
from games.titles import title_of
from leaderboard.desk.models import Case
from leaderboard.models import Entry, Visibility

WIDTH, HEIGHT = 1200, 630
SITE_PICTURE = "/previews/site.jpg"


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    picture: str = SITE_PICTURE
    # Of the board that the picture shows.
    header: Header | None = None


def result_words(game: str, outcome: Mapping[str, Any], time: int) -> str:
    order = definitions()[game].order
    if definitions()[game].unit == "boards":
        boards = outcome["score"]
        return ngettext("%(count)s board", "%(count)s boards", boards) % {"count": boards}
    if order == "score":
        points = outcome["score"]
        return ngettext("%(count)s point", "%(count)s points", points) % {"count": intcomma(points)}
    if outcome["status"] != "solved":
        return gettext("Not solved")
    if order == "turns":
        turns = outcome["turns"]
        return ngettext("%(count)s turn", "%(count)s turns", turns) % {"count": intcomma(turns)}
    return f"{time // 60_000}:{time // 1000 % 60:02}.{time % 1000:03}"


def replay_preview(request: HttpRequest) -> Preview | None:
    return run_preview(request.path.split("/")[-2])


def race_preview(request: HttpRequest) -> Preview | None:
    return run_preview(request.GET.get("run", ""))


def run_preview(run_id: str) -> Preview | None:
    """None for a run that is private, secret, unjudged, or kept off the tables by the desk."""
    try:
        shared = Run.objects.filter(id=UUID(run_id.strip()), shared=True)
    except ValueError:
        return None
    run = shared.filter(status__in=[Status.VERIFIED, Status.UNRANKED]).first()
    if not run or run.secret or not run.outcome:
        return None
    entry = Entry.objects.filter(run=run).first()
    kept_off = Case.objects.filter(run=run).exclude(visibility=Visibility.SHOWN)
    if kept_off.exists() or (entry and entry.visibility != Visibility.SHOWN):
        return None
    gaps = {
        "game": title_of(run.table, run.header),
        "result": result_words(run.game, run.outcome, shown_time(run.outcome, run.ranked_time)),
    }
    if entry and not entry.withdrawn:
        title = gettext("%(name)s played %(game)s: %(result)s") % {**gaps, "name": entry.name}
    else:
        title = gettext("%(game)s: %(result)s") % gaps
    description = gettext("Watch this game, or race it on the same board. No account needed.")
    return Preview(title, description, f"/previews/runs/{run.id}.jpg", run.header)
