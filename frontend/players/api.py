from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Player
from accounts.players import current_player_id, ensure_player
from config.api.views import ApiView, validated
from config.refusal import Refusal
from frontend.players import serializers
from frontend.players.pages import entered_games, find_player, page_contents, public_name
from frontend.players.serializers import OwnPageSerializer
from leaderboard.rows import page_of


class PublicPlayerView(ApiView):
    @extend_schema(
        parameters=[serializers.PlayerQuerySerializer], responses=serializers.PublicPlayerSerializer
    )
    def get(self, request: Request) -> Response:
        """An account's public page."""
        query = validated(serializers.PlayerQuerySerializer, request.query_params)
        player, name = find_player(query["name"])
        is_own = player.id == current_player_id(request)
        return Response({"name": name, "mine": is_own, **page_contents(player)})


class EnteredGamesView(ApiView):
    @extend_schema(
        parameters=[serializers.GamesQuerySerializer], responses=serializers.EnteredGamesSerializer
    )
    def get(self, request: Request) -> Response:
        """More of the games on a public page."""
        query = validated(serializers.GamesQuerySerializer, request.query_params)
        return Response(entered_games(find_player(query["name"])[0], query.get("cursor")))


class OwnPageView(ApiView):
    @extend_schema(responses=OwnPageSerializer)
    def get(self, request: Request) -> Response:
        """Whether your account has a public page, and where."""
        return _own_page(_account(request))

    @extend_schema(request=OwnPageSerializer, responses=OwnPageSerializer)
    def put(self, request: Request) -> Response:
        """Turn it on or off. Your entries stay on the tables."""
        player = _account(request)
        player.has_page = validated(OwnPageSerializer, request.data)["public"]
        player.save(update_fields=["has_page"])
        return _own_page(player)


def _account(request: Request) -> Player:
    if not request.user.is_authenticated:
        raise Refusal(gettext("Only an account has a public page."), "needs_account", status=403)
    return ensure_player(request)


def _own_page(player: Player) -> Response:
    name = public_name(player)
    return Response({"public": player.has_page, "address": name and page_of(name)})
