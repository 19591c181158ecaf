"""What the rest of the site, and the browser, know of the daily."""

from django.utils.translation import gettext_lazy as _

from games.catalog import PIPES
from games.definition import Series, Slot, TableKind

OPTIONS = {"series": "daily"}

DAILY = Series(
    game=PIPES,
    tables=TableKind(
        "daily-{period}",
        _("Daily {period}"),
        {name: [choice] for name, choice in OPTIONS.items()},
        slot="daily",
        page="/daily/",
        period="day",
        may_pause=True,
    ),
    slots=[
        Slot("daily", "/daily/", listed=False, secret=True),
        Slot(
            "daily-practice",
            "/daily/?practice={day}",
            ids="practice-{day}",
            synced=False,
            listed=False,
        ),
    ],
)
