from typing import Any

from rest_framework import serializers as fields
from rest_framework.serializers import Serializer

from accounts.fields import CountryField, NameField
from duels.models import Ending, Unrated
from rooms.serializers import HIGHEST_NUMBER, MOMENT


class SearchSerializer(Serializer[Any]):
    name = NameField(required=False, help_text="Guests need one. An account keeps its own.")


class SearchingSerializer(Serializer[Any]):
    code = fields.CharField(allow_null=True, help_text="Of your duel's room, once you have one.")
    waited = fields.IntegerField(help_text="Milliseconds.")
    unrated = fields.ChoiceField(
        Unrated.values, allow_null=True, help_text="Why none of your duels is rated."
    )


class RecordedRunSerializer(Serializer[Any]):
    run = fields.UUIDField()
    game = fields.CharField()
    name = fields.CharField()
    country = fields.CharField()
    time = fields.IntegerField()
    played_at = fields.DateTimeField()


class RecordingSerializer(Serializer[Any]):
    recording = RecordedRunSerializer(allow_null=True)
    usual_time = fields.IntegerField(allow_null=True, help_text="Yours, on the duel's board.")


class SideRoundSerializer(Serializer[Any]):
    time = fields.IntegerField(allow_null=True, help_text="The ranked time, if it was placed.")
    won = fields.BooleanField()


class SideSerializer(Serializer[Any]):
    number = fields.IntegerField(allow_null=True, help_text="In the room. Null once deleted.")
    name = fields.CharField(allow_null=True)
    you = fields.BooleanField()
    arrived = fields.BooleanField()
    left = fields.BooleanField(help_text="Was the first to leave.")
    hidden = fields.BooleanField(help_text="A moderator has hidden one of their runs.")
    wins = fields.IntegerField()
    rounds = SideRoundSerializer(many=True, help_text="Those that are over, in order.")
    result = fields.ChoiceField(["won", "lost", "drawn"], allow_null=True)
    rating = fields.IntegerField(allow_null=True, help_text="Before the duel. Null for a guest.")
    provisional = fields.BooleanField()
    new_rating = fields.IntegerField(allow_null=True, help_text="Once the duel has been rated.")


class DuelSerializer(Serializer[Any]):
    code = fields.CharField()
    state = fields.ChoiceField(["gathering", "going_on", *Ending.values])
    unrated = fields.ChoiceField([*Unrated.values, "held", "no_result"], allow_null=True)
    forfeit_at = fields.IntegerField(
        allow_null=True, help_text=f"When the player who is away will have left. {MOMENT}"
    )
    sides = SideSerializer(many=True)


class RatingsQuerySerializer(Serializer[Any]):
    country = CountryField(required=False, allow_blank=True)
    cursor = fields.IntegerField(min_value=0, max_value=HIGHEST_NUMBER, default=0)
    limit = fields.IntegerField(min_value=1, max_value=100, default=50)


class _FiguresSerializer(Serializer[Any]):
    rating = fields.IntegerField()
    provisional = fields.BooleanField()
    duels = fields.IntegerField(help_text="Those that were rated.")


class RatingRowSerializer(_FiguresSerializer):
    rank = fields.IntegerField()
    id = fields.IntegerField(help_text="For reporting the name.")
    name = fields.CharField()
    country = fields.CharField(allow_blank=True)
    page = fields.CharField(allow_null=True, help_text="The account's public page.")
    mine = fields.BooleanField()


class RatingsSerializer(Serializer[Any]):
    results = RatingRowSerializer(many=True)
    next = fields.CharField(allow_null=True, help_text="The address of the next page.")
    me = RatingRowSerializer(allow_null=True)


class OwnRatingSerializer(_FiguresSerializer):
    world = fields.IntegerField(allow_null=True, help_text="Your rank, unless you are left off.")
    country = fields.IntegerField(allow_null=True)


class PastDuelSerializer(DuelSerializer):
    paired_at = fields.DateTimeField()


class OwnDuelsSerializer(Serializer[Any]):
    rating = OwnRatingSerializer(allow_null=True, help_text="Null until a duel has been rated.")
    duels = PastDuelSerializer(many=True)
