"""What the rest of the site, and the browser, know of the daily and the weekly giant."""

from django.utils.translation import gettext_lazy as _

from games.catalog import PIPES
from games.definition import Period, Series, Slot, TableKind, Text


def _series(name: str, title: Text, period: Period, *, practice_ids: str) -> Series:
    page = f"/{name}/"
    return Series(
        game=PIPES,
        tables=TableKind(
            name + "-{period}",
            title,
            {"series": [name]},
            slot=name,
            page=page,
            period=period,
            may_pause=True,
        ),
        slots=[
            Slot(name, page, listed=False, secret=True),
            Slot(
                f"{name}-practice",
                page + "?practice={day}",
                ids=practice_ids,
                synced=False,
                listed=False,
            ),
        ],
    )


DAILY = _series("daily", _("Daily {period}"), "day", practice_ids="practice-{day}")
GIANT = _series("giant", _("Giant {period}"), "week", practice_ids="giant-practice-{day}")

SERIES_BY_NAME = {series.name: series for series in (DAILY, GIANT)}
