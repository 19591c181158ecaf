from typing import Any

from django.db import migrations


def code_of(words: str) -> str:
    """A browser's name alone is its own code."""
    return words.replace(" on ", "/", 1).replace("A browser", "", 1)


def to_codes(apps: Any, schema_editor: Any) -> None:
    saves = apps.get_model("saves", "Save").objects.using(schema_editor.connection.alias)
    for words in set(saves.values_list("device", flat=True)):
        saves.filter(device=words).update(device=code_of(words))
    for save in saves.filter(displaced__has_key="device").only("displaced").iterator():
        save.displaced["device"] = code_of(save.displaced["device"])
        save.save(update_fields=["displaced"])


class Migration(migrations.Migration):
    dependencies = [("saves", "0002_history")]

    operations = [migrations.RunPython(to_codes, migrations.RunPython.noop)]
