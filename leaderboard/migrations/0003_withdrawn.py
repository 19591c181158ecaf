from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0002_entry_filters"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="withdrawn",
            field=models.BooleanField(db_default=False, default=False, help_text="By its player."),
        ),
    ]
