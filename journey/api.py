from functools import partial
from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import current_player, ensure_player
from config.api.views import ApiView, validated
from config.refusal import Refusal
from games.quota import spend_storage
from journey.stars import checked_level, keep_best, stars_of

MOST_GAMES = 50


class SentLevelSerializer(serializers.Serializer[Any]):
    level = serializers.IntegerField(min_value=1, max_value=32_767)
    moves = serializers.ListField(help_text="Those that solve it, or none to skip it.")


class SentJourneySerializer(serializers.Serializer[Any]):
    games = serializers.ListField(child=SentLevelSerializer(), max_length=MOST_GAMES)


class JourneySerializer(serializers.Serializer[Any]):
    stars = serializers.DictField(
        child=serializers.IntegerField(), help_text="By level. One that was skipped has 0."
    )
    refused = serializers.ListField(
        child=serializers.DictField(), help_text="The `level` and the error of each game not taken."
    )


class JourneyView(ApiView):
    largest_body = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    @extend_schema(responses=JourneySerializer)
    def get(self, request: Request) -> Response:
        """Your stars."""
        return Response({"stars": stars_of(current_player(request)), "refused": []})

    @extend_schema(request=SentJourneySerializer, responses=JourneySerializer)
    def post(self, request: Request) -> Response:
        """Add solved and skipped levels. A game that is refused does not hold up the others."""
        games, refused = [], []
        for sent in validated(SentJourneySerializer, request.data)["games"]:
            try:
                games.append(checked_level(sent["level"], sent["moves"]))
            except Refusal as refusal:
                refused.append({"level": sent["level"], **refusal.body})
        player = ensure_player(request)
        keep_best(player, games, charge=partial(spend_storage, request, player.id))
        return Response({"stars": stars_of(player), "refused": refused})
