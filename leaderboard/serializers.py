from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.fields import CountryField, NameField
from games.models import Run, Status
from leaderboard import positions
from leaderboard.models import Entry, Visibility
from leaderboard.tables import BASES, rank_basis_of, ranks_of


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


class PageQuerySerializer(serializers.Serializer[Any]):
    country = CountryField(required=False, allow_blank=True)
    cursor = serializers.RegexField(rf"^[0-9a-f]{{{2 * positions.LENGTH}}}$", required=False)
    limit = serializers.IntegerField(min_value=1, max_value=100, default=50)


class RowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    country = serializers.CharField()
    score = serializers.IntegerField(allow_null=True)
    time = serializers.IntegerField()
    run = serializers.UUIDField()
    registered = serializers.BooleanField()
    marked = serializers.BooleanField(help_text="Paused or offline.")
    mine = serializers.BooleanField()


class PageSerializer(serializers.Serializer[Any]):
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
    return None if run.status == Status.PLAYING else getattr(run, "entry", None)


@extend_schema_field(EntrySerializer)
class RunEntryField(serializers.Field[Run, None, Any, Any]):
    def to_representation(self, value: Run) -> Any:
        entry = _entry_of(value)
        if entry is None or entry.withdrawn:
            return None
        # A name that is kept off the tables must not be published this way instead.
        if entry.visibility == Visibility.SHOWN or self.context["mine"]:
            return EntrySerializer(entry).data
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
