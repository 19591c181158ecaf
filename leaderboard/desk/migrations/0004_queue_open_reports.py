from typing import Any

from django.db import migrations
from django.db.models import F


def queue_open_reports(apps: Any, schema_editor: Any) -> None:
    apps.get_model("desk", "Report").objects.filter(answer=None).update(waits_on=F("run"))


class Migration(migrations.Migration):
    dependencies = [("desk", "0003_findings_and_waiting_reports")]

    operations = [migrations.RunPython(queue_open_reports, migrations.RunPython.noop)]
