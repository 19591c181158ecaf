import json
import re
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.devices import device_in_words
from accounts.fields import DeviceField
from games.rules.game import MAX_WHOLE
from games.saves.models import SAVE_VERSION

LONGEST_DETAILS = 2_000
LONGEST_PREFERENCE = 500
PREFERENCE_NAME = re.compile(r"[\w:.-]{1,40}", re.ASCII)


class SentSaveSerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField(min_value=0, help_text="The one last seen, or 0.")
    replay = serializers.DictField()
    clock = serializers.IntegerField(min_value=0, max_value=MAX_WHOLE)
    version = serializers.IntegerField(min_value=1, default=SAVE_VERSION)
    run = serializers.UUIDField(allow_null=True, default=None, help_text="The run that it is.")
    details = serializers.DictField(default=dict, help_text="Kept for the page, and never read.")

    def validate_details(self, details: object) -> object:
        if len(json.dumps(details)) > LONGEST_DETAILS:
            raise serializers.ValidationError(
                gettext("The limit is %(most)s characters.") % {"most": intcomma(LONGEST_DETAILS)}
            )
        return details


class DisplacedField(serializers.DictField):
    def to_representation(self, value: Any) -> Any:
        return {**value, "device": device_in_words(value["device"])}


class SaveSerializer(serializers.Serializer[Any]):
    slot = serializers.CharField()
    revision = serializers.IntegerField()
    version = serializers.IntegerField()
    replay = serializers.DictField()
    clock = serializers.IntegerField()
    over = serializers.BooleanField()
    run = serializers.UUIDField(source="run_id", allow_null=True)
    run_count = serializers.IntegerField(
        source="run.move_count",
        allow_null=True,
        help_text="How many moves the run holds, which can be more than the save does.",
    )
    details = serializers.DictField()
    device = DeviceField(help_text="Such as “Chrome on Android”.")
    saved_at = serializers.DateTimeField(help_text="By the server's clock.")
    displaced = DisplacedField(allow_null=True)


class BestsSerializer(serializers.Serializer[Any]):
    bests = serializers.DictField(
        child=serializers.IntegerField(min_value=1, max_value=MAX_WHOLE),
        help_text="By table: points, turns or milliseconds.",
    )


@extend_schema_field({"oneOf": [{"type": "boolean"}, {"type": "string"}]})
class PreferenceField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, bool) or (isinstance(data, str) and len(data) <= LONGEST_PREFERENCE):
            return data
        raise serializers.ValidationError(
            gettext("Each is true, false, or text of %(most)d characters at most.")
            % {"most": LONGEST_PREFERENCE}
        )


class PreferencesSerializer(serializers.Serializer[Any]):
    preferences = serializers.DictField(child=PreferenceField())

    def validate_preferences(self, values: dict[str, Any]) -> dict[str, Any]:
        if not all(map(PREFERENCE_NAME.fullmatch, values)):
            raise serializers.ValidationError(
                gettext("A name is 1 to 40 letters, digits or _ : . -")
            )
        return values


class SavedDataSerializer(BestsSerializer, PreferencesSerializer):
    saves = SaveSerializer(many=True)
