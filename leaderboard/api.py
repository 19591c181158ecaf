from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.players import current_player
from config.api.limits import RateLimit
from config.api.views import ApiView, validated
from config.refusal import Refusal
from games.api import run_response
from games.models import Status
from games.serializers import RunSerializer
from leaderboard.entries import enter_automatically, enter_run, withdraw_entry
from leaderboard.models import WORLD
from leaderboard.serializers import (
    EnterSerializer,
    OwnEntrySerializer,
    PageQuerySerializer,
    PageSerializer,
)
from leaderboard.sharing import set_shared
from leaderboard.tables import read_page, table_exists

LISTED_ENTRIES = 2000


class EntryView(ApiView):
    rate_limit = RateLimit("enter", per_session=120, per_address=2_000)

    @extend_schema(request=EnterSerializer, responses=RunSerializer)
    def put(self, request: Request, id: UUID) -> Response:
        """Enter a run that has ended. It shows on its table once it is verified."""
        sent = validated(EnterSerializer, request.data)
        player = current_player(request)
        if player is None:
            raise Http404
        if sent["automatic"]:
            return run_response(enter_automatically(id, player), player)
        name, country = sent.get("name", ""), sent.get("country", "")
        run = enter_run(id, player, name, country, unless_held=sent["unless_held"])
        return run_response(run, player)

    @extend_schema(responses={200: RunSerializer})
    def delete(self, request: Request, id: UUID) -> Response:
        """Take your entry off its table, and make the run private."""
        player = current_player(request)
        return run_response(withdraw_entry(id, player), player)


class OwnEntriesView(ApiView):
    @extend_schema(responses=OwnEntrySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your latest 2,000 runs that a table would take, and whether each is entered."""
        player = current_player(request)
        if player is None:
            return Response([])
        runs = player.runs.filter(status=Status.VERIFIED, may_enter=True).order_by("-started_at")
        found = runs.values_list("id", "entry__withdrawn")[:LISTED_ENTRIES]
        return Response([{"run": run, "entered": withdrawn is False} for run, withdrawn in found])


class ShareView(ApiView):
    @extend_schema(request=None, responses=RunSerializer)
    def put(self, request: Request, id: UUID) -> Response:
        """Let anyone with its id watch and race a run that has ended."""
        player = current_player(request)
        return run_response(set_shared(id, player, shared=True), player)

    @extend_schema(responses={200: RunSerializer})
    def delete(self, request: Request, id: UUID) -> Response:
        """Make a run private again, unless it was entered."""
        player = current_player(request)
        return run_response(set_shared(id, player, shared=False), player)


class TableView(ApiView):
    @extend_schema(parameters=[PageQuerySerializer], responses=PageSerializer)
    def get(self, request: Request, table: str) -> Response:
        """Each name's best entry, for the world or one country."""
        if not table_exists(table):
            raise Refusal(gettext("There is no such table."), "not_found", status=404)
        query = validated(PageQuerySerializer, request.query_params)
        page = read_page(
            table,
            query.get("country", WORLD),
            current_player(request),
            after=bytes.fromhex(query.get("cursor", "")),
            limit=query["limit"],
        )
        here = request.build_absolute_uri()
        following = replace_query_param(here, "cursor", page.last.hex()) if page.last else None
        return Response({"results": page.rows, "next": following, "me": page.own_row})
