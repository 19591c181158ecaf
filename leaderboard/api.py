from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.players import current_player, current_player_id
from config.api.limits import RateLimit
from config.api.views import ApiView, represented, validated
from config.compiled import Compiled
from games.api import run_response
from games.models import Status
from games.serializers import RunSerializer
from leaderboard.choices import check_table, chosen_period, chosen_tables
from leaderboard.entries import enter_automatically, enter_run, withdraw_entry
from leaderboard.models import WORLD, Entry
from leaderboard.news import news_of
from leaderboard.serializers import (
    EnterSerializer,
    NewsSerializer,
    OwnEntrySerializer,
    PageQuerySerializer,
    PageSerializer,
    PeriodSerializer,
    WinnersQuerySerializer,
    WinnersSerializer,
)
from leaderboard.sharing import set_shared

LISTED_ENTRIES = 2000
WINNERS_AT_ONCE = 7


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


@Compiled
def _own_entries(run: UUID, player: UUID) -> QuerySet[Entry]:
    own = Entry.objects.filter(run=run, run__player=player)
    return own.select_related("run").only("table", "holder", "country", "position", "run__player")


class NewsView(ApiView):
    @extend_schema(responses=NewsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Your entry's best place in any period, and the share of names that it beats."""
        entry = _own_entries.first(id, current_player_id(request))
        if entry is None:
            raise Http404
        return Response(represented(NewsSerializer, news_of(entry)))


class TableView(ApiView):
    @extend_schema(parameters=[PageQuerySerializer], responses=PageSerializer)
    def get(self, request: Request, table: str) -> Response:
        """Each name's best entry: of all time or a period, for the world, a country or a group."""
        check_table(table)
        query, reader = (
            validated(PageQuerySerializer, request.query_params),
            current_player(request),
        )
        period = chosen_period(table, query)
        page = chosen_tables(query, reader).read_page(
            table,
            query.get("country", WORLD),
            reader,
            after=bytes.fromhex(query.get("cursor", "")),
            limit=query["limit"],
            period=period,
        )
        here = request.build_absolute_uri()
        if period:
            # The next page is of the same period, even if that has ended meanwhile.
            here = replace_query_param(here, "date", str(period.first_day))
        return Response(
            {
                "results": page.rows,
                "next": page.last and replace_query_param(here, "cursor", page.last.hex()),
                "me": page.own_row,
                "period": period and represented(PeriodSerializer, period),
            }
        )


class WinnersView(ApiView):
    @extend_schema(parameters=[WinnersQuerySerializer], responses=WinnersSerializer)
    def get(self, request: Request, table: str) -> Response:
        """Who won each of the periods before one, the latest first."""
        check_table(table)
        query = validated(WinnersQuerySerializer, request.query_params)
        reader, period = current_player(request), chosen_period(table, query)
        assert period is not None
        found = chosen_tables(query, reader).read_winners(
            table, query.get("country", WORLD), reader, before=period, limit=WINNERS_AT_ONCE + 1
        )
        shown, following = found[:WINNERS_AT_ONCE], None
        if len(found) > len(shown):
            last = str(shown[-1][0].first_day)
            following = replace_query_param(request.build_absolute_uri(), "date", last)
        rows = [{**row, "period": represented(PeriodSerializer, won)} for won, row in shown]
        return Response({"results": rows, "next": following})
