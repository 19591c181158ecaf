import copy
import json
from typing import Any, ClassVar

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext
from rest_framework import serializers

from games.catalog import CATALOG, RankedGame
from games.models import Status
from games.reasons import Reason, in_words

Fields = dict[str, serializers.Field[Any, Any, Any, Any]]

LONGEST_OUTCOME = 500


class GameSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(list(CATALOG))


class _OptionsSerializer(serializers.Serializer[Any]):
    def validate(self, options: dict[str, Any]) -> dict[str, Any]:
        game = CATALOG[options["game"]]
        if any(kind.takes(options) for kind in game.table_kinds):
            return options
        for option in game.options:
            if choices := game.choices_beside(options, option):
                sentence = gettext(
                    "Those choices do not go together. With the others, %(option)s is one of: "
                    "%(choices)s."
                ) % {"option": option, "choices": ", ".join(map(json.dumps, choices))}
                raise serializers.ValidationError({option: sentence})
        raise serializers.ValidationError(gettext("Those choices do not go together."))


def _options_serializer(game: RankedGame) -> type[serializers.Serializer[Any]]:
    fields: Fields = {"game": serializers.ChoiceField([game.name])}
    for name, choices in game.options.items():
        is_switch = isinstance(choices[0], bool)
        fields[name] = (
            serializers.BooleanField(default=False)
            if is_switch
            else serializers.ChoiceField(list(choices))
        )
    for name, choices in game.optional.items():
        fields[name] = serializers.ChoiceField(list(choices), default=choices[0])
    fields["forfeit"] = serializers.BooleanField(
        default=True, help_text="With false, 409 instead of forfeiting a daily attempt."
    )
    return type(f"Start{game.name.title()}Serializer", (_OptionsSerializer,), fields)


OPTIONS = {name: _options_serializer(game) for name, game in CATALOG.items()}


class MovesSerializer(serializers.Serializer[Any]):
    moves = serializers.ListField(help_text="Each is [time, kind] or [time, kind, cell].")
    outcome = serializers.DictField(required=False, allow_null=True, help_text="Ends the run.")
    paused = serializers.BooleanField(default=False)

    def get_fields(self) -> Fields:
        start = serializers.IntegerField(min_value=0, help_text="The index of the first move sent.")
        return {"from": start, **super().get_fields()}

    def validate_outcome(self, outcome: object) -> object:
        if len(json.dumps(outcome)) > LONGEST_OUTCOME:
            raise serializers.ValidationError(gettext("That is too long to be an outcome."))
        return outcome


class ReasonWordsField(serializers.CharField):
    def to_representation(self, value: str) -> str:
        return in_words(value)


class ReasonCodeField(serializers.CharField):
    def __init__(self, source: str = "reason") -> None:
        super().__init__(source=source, allow_blank=True, help_text=f"The {source}, for programs.")

    def to_representation(self, value: str) -> str:
        return value.code if isinstance(value, Reason) else value and "other"


class ProgressSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField(source="move_count", help_text="How many moves are held.")
    status = serializers.ChoiceField(Status.values)
    reason = ReasonWordsField(allow_blank=True)
    reason_code = ReasonCodeField()
    warning = ReasonWordsField(allow_blank=True)
    warning_code = ReasonCodeField("warning")
    elapsed = serializers.IntegerField(help_text="Milliseconds by the server's clock.")


class RunSerializer(ProgressSerializer):
    """A run, as its player or a stranger sees it."""

    # For other programs' fields. Those of the site's higher apps are in `settings.RUN_PARTS`.
    added_fields: ClassVar[Fields] = {}

    id = serializers.UUIDField()
    table = serializers.CharField()
    replay = serializers.DictField()
    outcome = serializers.DictField(allow_null=True, help_text="The server's, once it has one.")
    ranked_time = serializers.IntegerField(
        allow_null=True, help_text="The game time, or the server's less 1 s if that is longer."
    )
    paused = serializers.BooleanField()
    marked = serializers.BooleanField(help_text="Ranked, but “paused or offline”.")
    started_at = serializers.DateTimeField()
    shared = serializers.BooleanField(help_text="Entered, or shared by its player.")
    secret = serializers.BooleanField(help_text="Kept from others for now, even if shared.")
    may_enter = serializers.BooleanField(help_text="False for a room's: no table takes it.")
    mine = serializers.SerializerMethodField()

    def get_fields(self) -> Fields:
        fields = super().get_fields()
        for part in settings.RUN_PARTS:
            fields |= import_string(part)().get_fields()
        return fields | copy.deepcopy(self.added_fields)

    def get_mine(self, run: object) -> bool:
        return bool(self.context["mine"])
