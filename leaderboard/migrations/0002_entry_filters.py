from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("leaderboard", "0001_initial"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["table", "id", "country", "visibility"], name="entry_by_table"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["country", "id", "table", "visibility"], name="entry_by_country"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["visibility", "id", "table", "country"], name="entry_by_state"
            ),
        ),
    ]
