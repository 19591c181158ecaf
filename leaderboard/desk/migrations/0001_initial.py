import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models


def make_moderators_group(apps: Apps, editor: object) -> None:
    # Django makes permissions only after the last migration, and leaves this one as it is.
    case, _ = apps.get_model("contenttypes", "ContentType").objects.get_or_create(
        app_label="desk", model="case"
    )
    permission, _ = apps.get_model("auth", "Permission").objects.get_or_create(
        content_type=case,
        codename="moderate",
        defaults={"name": "Can work at the moderators’ desk"},
    )
    group, _ = apps.get_model("auth", "Group").objects.get_or_create(name="Moderators")
    group.permissions.add(permission)


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("games", "0001_initial"),
        ("leaderboard", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Simulated",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="simulated",
                        serialize=False,
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ListedEntry",
            fields=[],
            options={
                "verbose_name": "entry",
                "verbose_name_plural": "entries",
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("leaderboard.entry",),
        ),
        migrations.CreateModel(
            name="ListedTable",
            fields=[],
            options={
                "verbose_name": "table",
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("leaderboard.table",),
        ),
        migrations.CreateModel(
            name="Case",
            fields=[
                (
                    "run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="case",
                        serialize=False,
                        to="games.run",
                    ),
                ),
                ("table", models.CharField(max_length=40)),
                (
                    "opened_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="opened"),
                ),
                ("signs", models.JSONField(default=list)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("cleared", "Cleared"),
                            ("hidden", "Hidden"),
                        ],
                        default="waiting",
                        max_length=7,
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[
                            ("shown", "Shown"),
                            ("held", "Held for review"),
                            ("hidden", "Hidden"),
                        ],
                        default="shown",
                        max_length=6,
                    ),
                ),
                ("notice", models.TextField(blank=True, help_text="What its player is told.")),
                ("given_name", models.CharField(blank=True, max_length=200)),
                ("shown_name", models.CharField(blank=True, max_length=200)),
            ],
            options={
                "verbose_name": "run",
                "verbose_name_plural": "queue",
                "permissions": [("moderate", "Can work at the moderators’ desk")],
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["status", "opened_at"], name="case_by_status"),
                    models.Index(fields=["opened_at"], name="case_by_age"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("approve", "Approve"),
                            ("hide", "Hide"),
                            ("restore", "Restore"),
                            ("rename", "Rename"),
                            ("block", "Block the name"),
                            ("bar", "Bar the player"),
                            ("verify", "Verify again"),
                        ],
                        max_length=7,
                        verbose_name="action",
                    ),
                ),
                ("reason", models.CharField(max_length=500)),
                ("made_by", models.CharField(max_length=200, verbose_name="by")),
                (
                    "made_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="when"),
                ),
                ("name_key", models.CharField(blank=True, db_index=True, max_length=32)),
                ("look_key", models.CharField(blank=True, db_index=True, max_length=32)),
                ("name", models.CharField(blank=True, help_text="As it was then.", max_length=200)),
                ("new_name", models.CharField(blank=True, max_length=200)),
                ("new_key", models.CharField(blank=True, db_index=True, max_length=32)),
                ("earlier_verdict", models.JSONField(null=True)),
                ("undone_at", models.DateTimeField(null=True)),
                ("undone_by", models.CharField(blank=True, max_length=200)),
                ("undo_reason", models.CharField(blank=True, max_length=500)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rulings",
                        to="accounts.player",
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rulings",
                        to="games.run",
                    ),
                ),
            ],
            options={
                "verbose_name": "action",
                "verbose_name_plural": "log",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "about",
                    models.CharField(choices=[("name", "Name"), ("run", "Run")], max_length=4),
                ),
                (
                    "name_key",
                    models.CharField(blank=True, help_text="Of the name reported.", max_length=32),
                ),
                ("comment", models.CharField(blank=True, max_length=500)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="accounts.player",
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.run",
                    ),
                ),
                (
                    "answer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="desk.ruling",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["run"], name="report_of_run")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("about", "run")),
                        fields=("reporter", "run"),
                        name="run_reported_once",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("about", "name")),
                        fields=("reporter", "name_key"),
                        name="name_reported_once",
                    ),
                ],
            },
        ),
        migrations.RunPython(make_moderators_group, migrations.RunPython.noop),
    ]
