from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="ruling",
            name="spreading_since",
            field=models.DateTimeField(
                db_index=True,
                help_text="Set until it, or its undoing, has reached every run.",
                null=True,
            ),
        ),
    ]
