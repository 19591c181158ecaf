from typing import Any

from django.db import migrations
from django.db.models import Case, F, Q, TextField, Value, When

import games.reasons

CODES = {
    "This game holds a move that the rules do not allow.": "refused_move",
    "The moves of this game do not lead to the result that was sent.": "wrong_outcome",
    "This game's clock ran ahead of the server's, so it is not ranked.": "early",
    "Your moves reached the server too late, so this game is not ranked.": "late",
    "This game was paused, so it is not ranked.": "paused",
    "You used a hint, so this game is not ranked.": "hinted",
    "This game has no points, so there is nothing to rank.": "no_points",
    "The board was not solved, so there is no time to rank.": "not_solved",
    "The server could not check this game, so it is not ranked.": "set_aside",
    "You started another Pipes board, so this attempt is unsolved.": "forfeited",
    "This attempt was not finished before its day closed.": "day_closed",
    "You had started another attempt that day. Only the first one is ranked.": "not_first",
    "The server did not follow this solve, so it keeps your streak but is not ranked.": "solved_apart",
}


def replace(changes: dict[str, str], apps: Any, schema_editor: Any) -> None:
    """Any other text stays as it is."""
    runs = apps.get_model("games", "Run").objects.using(schema_editor.connection.alias)
    for field in ("reason", "warning"):
        cases = [When(Q((field, old)), then=Value(new)) for old, new in changes.items()]
        changed = Case(*cases, default=F(field), output_field=TextField())
        runs.filter(**{f"{field}__in": changes}).update(**{field: changed})


def to_codes(apps: Any, schema_editor: Any) -> None:
    replace(CODES, apps, schema_editor)


def to_sentences(apps: Any, schema_editor: Any) -> None:
    replace({code: sentence for sentence, code in CODES.items()}, apps, schema_editor)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_ranked_time")]

    operations = [
        migrations.RunPython(to_codes, to_sentences),
        # The columns stay as they are, and SQLite would copy the whole table to say so.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("run", name, games.reasons.ReasonField(blank=True))
                for name in ("reason", "warning")
            ]
        ),
    ]
