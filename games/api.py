from functools import partial
from typing import cast
from uuid import UUID

from django.conf import settings
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Player
from accounts.players import current_player, current_player_id, ensure_player
from config.api.limits import RateLimit
from config.api.views import ApiView, represented, validated
from config.arrival import arrival_of
from config.sessions import SessionStore
from games.catalog import CATALOG
from games.log import append_moves
from games.models import Run
from games.quota import spend_storage
from games.runs import deal_run, readable_run
from games.serializers import (
    OPTIONS,
    GameSerializer,
    MovesSerializer,
    ProgressSerializer,
    RunSerializer,
)


def run_response(run: Run, reader: Player | None, status: int = 200) -> Response:
    mine = reader is not None and reader.id == run.player_id
    return Response(represented(RunSerializer, run, mine=mine), status)


def player_to_start(request: Request) -> Player:
    """The player, with nothing left to write between the start of their clock and the answer."""
    player = ensure_player(request)
    cast(SessionStore, request.session).save_early()
    return player


class RunsView(ApiView):
    rate_limit = RateLimit("start", per_session=120, per_address=2_000)

    @extend_schema(
        request=PolymorphicProxySerializer("Start", [*OPTIONS.values()], None),
        responses={201: RunSerializer},
    )
    def post(self, request: Request) -> Response:
        """Deal a game and start its clock."""
        name = validated(GameSerializer, request.data)["game"]
        options = validated(OPTIONS[name], request.data)
        del options["game"]
        forfeit = options.pop("forfeit")
        player = player_to_start(request)
        return run_response(deal_run(player, CATALOG[name], options, forfeit=forfeit), player, 201)


class RunView(ApiView):
    @extend_schema(responses=RunSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Your own run, or one that was entered or shared."""
        player = current_player(request)
        return run_response(readable_run(id, player), player)


class MovesView(ApiView):
    largest_body = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    @extend_schema(request=MovesSerializer, responses=ProgressSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Append moves, report a pause or end the run. Sending the same again changes nothing."""
        sent = validated(MovesSerializer, request.data)
        player_id = current_player_id(request)
        run = append_moves(
            id,
            player_id,
            sent["from"],
            sent["moves"],
            outcome=sent.get("outcome"),
            paused=sent["paused"],
            arrival=arrival_of(request),
            charge=partial(spend_storage, request, player_id),
        )
        return Response(represented(ProgressSerializer, run))
