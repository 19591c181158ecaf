from typing import Any

from rest_framework import serializers

from daily.models import State
from games.serializers import ReasonCodeField, ReasonWordsField


class StartAttemptSerializer(serializers.Serializer[Any]):
    forfeit = serializers.BooleanField(
        default=True, help_text="With false, 409 instead of forfeiting yesterday's attempt."
    )


class AttemptSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    run = serializers.UUIDField(source="run_id")
    state = serializers.ChoiceField(State.values)
    time = serializers.IntegerField(allow_null=True, help_text="The ranked time, once solved.")
    reason = ReasonWordsField(allow_blank=True)
    reason_code = ReasonCodeField()


class StreakSerializer(serializers.Serializer[Any]):
    current = serializers.IntegerField()
    longest = serializers.IntegerField()


class TodaySerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    next_in = serializers.IntegerField(help_text="Milliseconds until the next board.")
    attempt = AttemptSerializer(allow_null=True, help_text="Yours of today.")
    unfinished = AttemptSerializer(
        allow_null=True, help_text="One that you can still finish: today's, or yesterday's."
    )
    streak = StreakSerializer()


class TimesSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    bar_width = serializers.IntegerField(help_text="Milliseconds. The first bar starts at 0.")
    bars = serializers.ListField(
        child=serializers.IntegerField(), help_text="The last also holds all longer times."
    )
    beaten = serializers.FloatField(
        allow_null=True, help_text="The share of the other times that rank after yours."
    )


class DaySerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    attempt = AttemptSerializer(allow_null=True)
    times = TimesSerializer()
    streak = StreakSerializer()


class BoardSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    board = serializers.CharField()


class CalendarSerializer(serializers.Serializer[Any]):
    first = serializers.DateField(help_text="The day of this site's first puzzle.")
    last_closed = serializers.DateField(help_text="Practice is open up to this day.")
    today = serializers.DateField()
    attempts = AttemptSerializer(many=True, help_text="One for each day that you played.")
    streak = StreakSerializer()


class ThisWeekSerializer(TodaySerializer):
    grid = serializers.CharField()


class ArchiveSerializer(CalendarSerializer):
    grids = serializers.DictField(child=serializers.CharField(), help_text="By Monday, so far.")
