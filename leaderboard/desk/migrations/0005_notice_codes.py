import re
from importlib import import_module
from typing import Any

from django.db import migrations, models

REASONS = import_module("games.migrations.0003_reason_codes").CODES

SIGNS = {
    "an inhuman pace": "inhuman_pace",
    "machine-even gaps": "even_gaps",
    "no time to look": "no_look",
}
BY_SERVER = "by the server’s clock, "
FIGURES = [
    re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9,]+)", sentence)
    for sentence in (
        "{tiles} tiles in {span} ms; the limit is {limit} ms",
        "{even} of {gaps} gaps between tiles are {usual} ± {leeway} ms",
        "{tiles} tiles solved in {time} ms; the limit is {limit} ms",
        "{tiles} tiles solved with no wait longer than {wait} ms, even before the first",
    )
]

WAITING = "This game is waiting for a moderator, because "
HELD = re.compile(
    rf"{WAITING}its timing shows (.+)\. It stays off the tables until it is approved\."
)
MANY_NAMES = (
    f"{WAITING}you have used many names on this table. "
    "It stays off the tables until it is approved, or entered under one of your first names."
)
RULINGS = {
    "A moderator took this game off the tables. Reason: ": "hide",
    "A moderator barred you from the tables. Reason: ": "bar",
    "A moderator blocked this name, so the game is off the tables. Reason: ": "block",
    "A moderator changed your name on the tables. Reason: ": "rename",
}


def coded_sign(sign: dict[str, str]) -> dict[str, Any]:
    text = sign["figures"].removeprefix(BY_SERVER)
    figures: dict[str, Any] = {"text": text}
    for pattern in FIGURES:
        if found := re.fullmatch(pattern, text):
            figures = {name: int(n.replace(",", "")) for name, n in found.groupdict().items()}
    code = SIGNS.get(sign["name"], sign["name"])
    return {"code": code, "figures": figures, "by_server": text != sign["figures"]}


def coded_notice(text: str) -> dict[str, Any]:
    if held := HELD.fullmatch(text):
        return {"code": "held", "signs": [SIGNS.get(name, name) for name in held[1].split(" and ")]}
    if text == MANY_NAMES:
        return {"code": "many_names"}
    for opening, code in RULINGS.items():
        if text.startswith(opening):
            return {"code": code, "reason": text.removeprefix(opening)}
    return {"code": "other", "text": text}


def to_codes(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    cases = apps.get_model("desk", "Case").objects.using(database)
    for case in cases.exclude(notice="", signs=[]).iterator():
        # A moderator's reason can hold line ends of its own.
        texts = re.split(r"\n(?=A moderator )", case.notice) if case.notice else []
        case.notices, case.signs = [*map(coded_notice, texts)], [*map(coded_sign, case.signs)]
        case.save(update_fields=["notices", "signs"])
    rulings = apps.get_model("desk", "Ruling").objects.using(database)
    for ruling in rulings.filter(earlier_verdict__has_key="reason").iterator():
        earlier = ruling.earlier_verdict
        earlier["reason"] = REASONS.get(earlier["reason"], earlier["reason"])
        earlier["signs"] = [*map(coded_sign, earlier["signs"])]
        ruling.save(update_fields=["earlier_verdict"])


class Migration(migrations.Migration):
    dependencies = [("desk", "0004_queue_open_reports"), ("games", "0003_reason_codes")]

    operations = [
        migrations.AddField(
            "case",
            "notices",
            models.JSONField(default=list, help_text="What its player is told, in codes."),
        ),
        migrations.RunPython(to_codes, migrations.RunPython.noop),
    ]
