from typing import Any

from django.db import transaction
from django.http import HttpResponseBase
from django.middleware.csrf import get_token
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.countries import country_names
from accounts.data import lazy_player_data
from accounts.fields import CountryField, NameField
from accounts.models import Player
from accounts.players import current_player, ensure_player, remember_identity
from accounts.renaming import name_fixed_until, rename_account
from config.api.limits import RateLimit
from config.api.streaming import streamed
from config.api.views import ApiView, validated


class MeSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField(allow_null=True)
    registered = serializers.BooleanField()
    name = serializers.CharField(allow_blank=True)
    country = serializers.CharField(allow_blank=True)
    name_fixed_until = serializers.DateTimeField(
        allow_null=True, help_text="When an account that was renamed may be renamed again."
    )


class IdentitySerializer(serializers.Serializer[Any]):
    name = NameField(required=False)
    country = CountryField(required=False)


class CountrySerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    name = serializers.CharField()


class MeView(ApiView):
    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """Who you are. Sets the CSRF cookie, and makes no player."""
        get_token(request._request)
        return _me(request, current_player(request))

    @extend_schema(request=IdentitySerializer, responses=MeSerializer)
    def put(self, request: Request) -> Response:
        """Change your name or country. What is left out stays."""
        sent = validated(IdentitySerializer, request.data)
        player = ensure_player(request)
        with transaction.atomic():
            if "name" in sent and player.registered:
                rename_account(player, sent["name"])
            elif "name" in sent:
                remember_identity(player, sent["name"], player.country)
            if "country" in sent:
                player.country = sent["country"]
                player.save(update_fields=["country"])
        return _me(request, player)


def _me(request: Request, player: Player | None) -> Response:
    return Response(
        {
            "player": player.id if player else None,
            "registered": request.user.is_authenticated,
            "name": player.name if player else request.user.get_username(),
            "country": player.country if player else "",
            "name_fixed_until": name_fixed_until(player.user) if player and player.user else None,
        }
    )


class CountriesView(ApiView):
    # Looking at the session would make the answer vary by cookie.
    authentication_classes = []

    @extend_schema(responses=CountrySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Every country that a player can choose, sorted by name."""
        rows = [{"code": code, "name": name} for code, name in country_names().items()]
        return Response(rows, headers={"Cache-Control": "public, max-age=86400"})


class DataView(ApiView):
    rate_limit = RateLimit("download", per_session=5, per_address=300)

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> HttpResponseBase:
        """All that the server holds about you."""
        response = streamed(request, lazy_player_data(current_player(request)))
        response["Content-Disposition"] = 'attachment; filename="pipeyard.json"'
        return response
