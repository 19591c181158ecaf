from datetime import date
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.fields import CountryField, NameField
from config.api.views import represented
from games.models import Run, Status
from leaderboard import positions
from leaderboard.entries import entries_of
from leaderboard.models import Entry, Visibility
from leaderboard.periods import SPANS
from leaderboard.tables import BASES, rank_basis_of, ranks_of

EARLIEST, LATEST = date(1970, 1, 1), date(2999, 12, 31)


class EnterSerializer(serializers.Serializer[Any]):
    name = NameField(required=False, help_text="Guests need one. An account keeps its own.")
    country = CountryField(required=False, help_text="By default the entry's, else the player's.")
    unless_held = serializers.BooleanField(
        default=False, help_text="409 if another guest holds the name's row on this table."
    )
    automatic = serializers.BooleanField(
        default=False,
        help_text="As the player is known, unless the name is held. An earlier entry or "
        "withdrawal of the run stands.",
    )


class OwnEntrySerializer(serializers.Serializer[Any]):
    run = serializers.UUIDField()
    entered = serializers.BooleanField()


class ChoiceSerializer(serializers.Serializer[Any]):
    """Which of a table's rows."""

    country = CountryField(required=False, allow_blank=True)
    period = serializers.ChoiceField(SPANS, required=False, allow_blank=True)
    date = serializers.DateField(
        required=False,
        validators=[MinValueValidator(EARLIEST), MaxValueValidator(LATEST)],
        help_text="A day of the period. By default today.",
    )


class WinnersQuerySerializer(ChoiceSerializer):
    period = serializers.ChoiceField(SPANS)
    group = serializers.CharField(required=False, allow_blank=True, help_text="A group's code.")


class PageQuerySerializer(ChoiceSerializer):
    group = serializers.CharField(required=False, allow_blank=True, help_text="A group's code.")
    cursor = serializers.RegexField(rf"^[0-9a-f]{{{2 * positions.LENGTH}}}$", required=False)
    limit = serializers.IntegerField(min_value=1, max_value=100, default=50)


class RowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    country = serializers.CharField()
    score = serializers.IntegerField(allow_null=True)
    scored_at = serializers.IntegerField(required=False, help_text="Of a sprint: its last solve.")
    time = serializers.IntegerField()
    run = serializers.UUIDField()
    registered = serializers.BooleanField()
    page = serializers.CharField(allow_null=True, help_text="The account's public page.")
    marked = serializers.BooleanField(help_text="Paused or offline.")
    mine = serializers.BooleanField()


class PeriodSerializer(serializers.Serializer[Any]):
    span = serializers.ChoiceField(SPANS)
    first_day = serializers.DateField()
    last_day = serializers.DateField()
    ends_at = serializers.DateTimeField()
    is_present = serializers.BooleanField()


class WinnerSerializer(RowSerializer):
    period = PeriodSerializer()


class WinnersSerializer(serializers.Serializer[Any]):
    results = WinnerSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="The address of the earlier ones.")


class HeadlineSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    of = serializers.IntegerField(help_text="How many rows that table has.")
    period = serializers.CharField(source="period.span", allow_null=True)
    country = serializers.CharField(allow_blank=True)
    this_game = serializers.BooleanField(help_text="Otherwise it is the player's better game.")


class NewsSerializer(serializers.Serializer[Any]):
    best = HeadlineSerializer(allow_null=True)
    beaten = serializers.FloatField(allow_null=True, help_text="A share of the other names.")


class PageSerializer(serializers.Serializer[Any]):
    period = PeriodSerializer(allow_null=True)
    results = RowSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="The address of the next page.")
    me = RowSerializer(allow_null=True)


class EntrySerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    country = serializers.CharField()


class RanksSerializer(serializers.Serializer[Any]):
    world = serializers.IntegerField()
    country = serializers.IntegerField()
    best = serializers.BooleanField(help_text="Whether this run holds its name's row.")


class RankBasisSerializer(serializers.Serializer[Any]):
    world = serializers.ChoiceField(BASES)
    country = serializers.ChoiceField(BASES)
    name_held = serializers.BooleanField(help_text="Whether another guest holds the name's row.")


def _entry_of(run: Run) -> Entry | None:
    """A run that is being played has none, and a start need not wait to find that out."""
    return None if run.status == Status.PLAYING else entries_of.related(run, "entry")


@extend_schema_field(EntrySerializer)
class RunEntryField(serializers.Field[Run, None, Any, Any]):
    def to_representation(self, value: Run) -> Any:
        entry = _entry_of(value)
        if entry is None or entry.withdrawn:
            return None
        # A name that is kept off the tables must not be published this way instead.
        if entry.visibility == Visibility.SHOWN or self.context["mine"]:
            return represented(EntrySerializer, entry)
        return None


@extend_schema_field(RanksSerializer)
class RunRanksField(serializers.Field[Run, None, Any, Any]):
    def to_representation(self, value: Run) -> Any:
        entry = _entry_of(value)
        return ranks_of(entry) if entry else None


@extend_schema_field(RankBasisSerializer)
class RankBasisField(serializers.Field[Run, None, Any, Any]):
    def to_representation(self, value: Run) -> Any:
        entry = _entry_of(value)
        return rank_basis_of(entry) if entry and self.context["mine"] else None


class RunOnTableSerializer(serializers.Serializer[Run]):
    rank_basis = RankBasisField(source="*", read_only=True, allow_null=True)
    entry = RunEntryField(source="*", read_only=True, allow_null=True)
    ranks = RunRanksField(source="*", read_only=True, allow_null=True)
