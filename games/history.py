"""A player's latest runs, for their profile."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import current_player
from config.api.views import ApiView
from games.models import Status

HISTORY_LENGTH = 500


class PlayedSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    table = serializers.CharField()
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)
    status = serializers.ChoiceField(Status.values)
    outcome = serializers.DictField(allow_null=True)
    move_count = serializers.IntegerField()


class HistoryView(ApiView):
    @extend_schema(responses=PlayedSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your latest 500 runs, newest first."""
        player = current_player(request)
        runs = player.runs.order_by("-started_at")[:HISTORY_LENGTH] if player else []
        return Response(PlayedSerializer(runs, many=True).data)
