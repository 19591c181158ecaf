from typing import Any

from rest_framework import serializers as fields
from rest_framework.serializers import Serializer

from accounts.names import MAX_CODE_POINTS


class PlayerQuerySerializer(Serializer[Any]):
    name = fields.CharField(max_length=MAX_CODE_POINTS, help_text="As the tables show it.")


class GamesQuerySerializer(PlayerQuerySerializer):
    cursor = fields.IntegerField(min_value=1, max_value=2**63 - 1, required=False)


class OwnPageSerializer(Serializer[Any]):
    public = fields.BooleanField()
    address = fields.CharField(allow_null=True, read_only=True)


class EnteredGameSerializer(Serializer[Any]):
    table = fields.CharField()
    run = fields.UUIDField()
    score = fields.IntegerField(allow_null=True)
    time = fields.IntegerField()
    ended_at = fields.DateTimeField()


class PublicBestSerializer(EnteredGameSerializer):
    rank = fields.IntegerField(help_text="In the world.")


class EnteredGamesSerializer(Serializer[Any]):
    results = EnteredGameSerializer(many=True)
    next = fields.CharField(allow_null=True, help_text="The `cursor` of the earlier games.")


class PublicRatingSerializer(Serializer[Any]):
    rating = fields.IntegerField()
    provisional = fields.BooleanField()
    duels = fields.IntegerField()


class PublicStreakSerializer(Serializer[Any]):
    current = fields.IntegerField()
    longest = fields.IntegerField()


class PublicStarsSerializer(Serializer[Any]):
    won = fields.IntegerField()
    most = fields.IntegerField()


class PublicPlayerSerializer(Serializer[Any]):
    name = fields.CharField()
    country = fields.CharField(allow_blank=True)
    mine = fields.BooleanField()
    rating = PublicRatingSerializer(allow_null=True)
    streak = PublicStreakSerializer()
    stars = PublicStarsSerializer()
    bests = PublicBestSerializer(many=True)
    games = EnteredGamesSerializer()
