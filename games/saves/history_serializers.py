from datetime import UTC, datetime
from typing import Any

from rest_framework import serializers

from games.rules.game import MAX_WHOLE

MOST_GAMES = 100
MOST_BOARDS = 500
# The year 3000, in milliseconds.
LAST_MOMENT = 32_503_680_000_000


class MomentField(serializers.IntegerField):
    """Milliseconds since 1970, as a browser keeps them."""

    def to_internal_value(self, data: Any) -> Any:
        moment = min(max(0, super().to_internal_value(data)), LAST_MOMENT)
        return datetime.fromtimestamp(moment / 1000, UTC)

    def to_representation(self, value: Any) -> Any:
        return round(value.timestamp() * 1000)


class OutcomeSerializer(serializers.Serializer[Any]):
    status = serializers.SlugField(max_length=16)
    time = serializers.IntegerField(min_value=0, max_value=MAX_WHOLE)
    turns = serializers.IntegerField(min_value=0, max_value=MAX_WHOLE, required=False)
    score = serializers.IntegerField(min_value=0, max_value=MAX_WHOLE, required=False)
    cleared = serializers.IntegerField(min_value=0, max_value=MAX_WHOLE, required=False)
    hinted = serializers.BooleanField(required=False)


class SentRecordSerializer(serializers.Serializer[Any]):
    id = serializers.SlugField(max_length=64)
    table = serializers.SlugField(max_length=40)
    at = MomentField()
    outcome = OutcomeSerializer(allow_null=True, default=None)
    replay = serializers.DictField(allow_null=True, default=None)


class HintedSerializer(serializers.Serializer[Any]):
    board = serializers.CharField(max_length=200)
    at = MomentField(source="hinted_at", required=False, help_text="Now, unless given.")


class SinceSerializer(serializers.Serializer[Any]):
    since = serializers.IntegerField(min_value=0, default=0, help_text="The revision last seen.")


class SentHistorySerializer(SinceSerializer):
    games = serializers.ListField(
        child=serializers.DictField(),
        max_length=MOST_GAMES,
        default=list,
        help_text="Each has `id`, `table` and `at`, and may have `outcome` and `replay`.",
    )
    hinted = serializers.ListField(child=HintedSerializer(), max_length=MOST_BOARDS, default=list)


class RecordSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(source="key")
    table = serializers.CharField()
    run = serializers.UUIDField(source="run_id", allow_null=True)
    at = MomentField(source="played_at", help_text="When it was played.")
    outcome = serializers.DictField(allow_null=True)
    hinted_elsewhere = serializers.BooleanField()
    revision = serializers.IntegerField()


class RecordReplaySerializer(RecordSerializer):
    replay = serializers.DictField(source="fullest_replay", allow_null=True)


class HistorySerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField()
    games = RecordSerializer(many=True, help_text="Those changed since, and those just sent.")
    hinted = HintedSerializer(many=True)
    refused = serializers.ListField(
        child=serializers.DictField(), help_text="The `id` and the error of each game not taken."
    )
