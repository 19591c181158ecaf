from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="stems",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AlterField(
            model_name="user",
            name="look_key",
            field=models.CharField(editable=False, max_length=32),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("look_key", "stems"), name="one_look_each"),
        ),
    ]
