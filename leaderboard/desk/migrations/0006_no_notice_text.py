from django.db import migrations


class Migration(migrations.Migration):
    """Apart, since PostgreSQL may refuse to alter a table in the transaction that wrote to it."""

    dependencies = [("desk", "0005_notice_codes")]

    operations = [migrations.RemoveField("case", "notice")]
