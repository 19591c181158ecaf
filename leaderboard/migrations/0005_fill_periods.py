from dataclasses import replace
from typing import Any

from django.db import migrations

from leaderboard.ledgers import PERIODS
from leaderboard.periods import has_periods
from leaderboard.standings import fill_ledger


def fill_periods(apps: Any, _: Any) -> None:
    rows, buckets = (
        apps.get_model("leaderboard", f"Period{name}") for name in ("Standing", "Bucket")
    )
    tables = apps.get_model("leaderboard", "Table").objects.values_list("name", flat=True)
    for table in filter(has_periods, list(tables)):
        fill_ledger(replace(PERIODS, rows=rows, buckets=buckets), table)


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0004_periods")]

    operations = [migrations.RunPython(fill_periods, migrations.RunPython.noop)]
