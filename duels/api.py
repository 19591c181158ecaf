from datetime import timedelta
from functools import partial

from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.players import current_player, current_player_id, ensure_player
from config.api.limits import RateLimit
from config.api.views import ApiView, validated
from config.refusal import Refusal
from duels import serializers
from duels.course import arrive
from duels.models import Duel, Ending, Rating
from duels.pairing import search, stop_searching, why_never_rated
from duels.recordings import choose_recording, usual_time
from duels.reports import report_rival
from duels.summary import summary_of
from duels.table import own_rating, read_ratings
from games.quota import spend_storage
from leaderboard.desk.api import REPORTED, ReportsView, reported
from leaderboard.desk.serializers import ReportSerializer
from rooms.finding import find_room
from rooms.models import Kind
from rooms.reports import report_player
from rooms.serializers import ReportNameSerializer

LISTED_DUELS = 10


class OwnDuelsView(ApiView):
    @extend_schema(operation_id="duels_own_retrieve", responses=serializers.OwnDuelsSerializer)
    def get(self, request: Request) -> Response:
        """Your rating, and your latest ten duels."""
        player_id = current_player_id(request)
        own = Duel.objects.filter(sides__member__player=player_id).exclude(ending=Ending.CALLED_OFF)
        latest = own.select_related("room").distinct().order_by("-pk")[:LISTED_DUELS]
        duels = [
            {**summary_of(duel, player_id), "paired_at": duel.paired_at}
            for duel in (latest if player_id else [])
        ]
        return Response({"rating": own_rating(player_id), "duels": duels})


class SearchView(ApiView):
    # A class of 100 asks once a second from one address.
    rate_limit = RateLimit("search", per_session=150, per_address=7_500)

    @extend_schema(request=serializers.SearchSerializer, responses=serializers.SearchingSerializer)
    def put(self, request: Request) -> Response:
        """Wait for an opponent. Repeat it every second until it gives a code."""
        name = validated(serializers.SearchSerializer, request.data).get("name", "")
        player = ensure_player(request)
        found = search(player, name, partial(spend_storage, request, player.id))
        if isinstance(found, Duel):
            code, waited = found.room.code, 0
        else:
            code, waited = None, abs(timezone.now() - found.since) // timedelta(milliseconds=1)
        unrated = why_never_rated(player) or None
        return Response({"code": code, "waited": waited, "unrated": unrated})

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop waiting. A duel that you have not arrived at is called off."""
        if player := current_player(request):
            stop_searching(player)
        return Response(status=204)


class RecordingView(ApiView):
    @extend_schema(responses=serializers.RecordingSerializer)
    def get(self, request: Request) -> Response:
        """A game that a person entered on the duel's board, in a time near yours."""
        player_id = current_player_id(request)
        time = usual_time(player_id)
        entry = choose_recording(player_id, time)
        recording = entry and {
            "run": entry.run.id,
            "game": entry.run.game,
            "name": entry.name,
            "country": entry.country,
            "time": entry.run.ranked_time,
            "played_at": entry.run.started_at,
        }
        return Response({"recording": recording, "usual_time": time})


class RatingsView(ApiView):
    @extend_schema(
        parameters=[serializers.RatingsQuerySerializer], responses=serializers.RatingsSerializer
    )
    def get(self, request: Request) -> Response:
        """The accounts that have a rated duel, for the world or one country."""
        query = validated(serializers.RatingsQuerySerializer, request.query_params)
        skip, limit = query["cursor"], query["limit"]
        reader = current_player_id(request)
        page = read_ratings(query.get("country", ""), reader, skip=skip, limit=limit)
        following = replace_query_param(request.build_absolute_uri(), "cursor", skip + limit)
        has_more = page.pop("has_more")
        return Response({**page, "next": following if has_more else None})


class RatingReportsView(ApiView):
    rate_limit = ReportsView.rate_limit

    @extend_schema(request=ReportNameSerializer, responses=REPORTED)
    def post(self, request: Request, row: int) -> Response:
        """Ask the moderators to look at a name on the table. Sending it again changes nothing."""
        comment = validated(ReportNameSerializer, request.data)["comment"]
        rating = Rating.objects.filter(id=row, listed=True).first()
        if rating is None:
            raise Refusal(gettext("That name is no longer on the table."), "not_found", status=404)
        return reported(
            report_player(rating.player_id, rating.name, ensure_player(request), comment)
        )


class DuelView(ApiView):
    @extend_schema(responses=serializers.DuelSerializer)
    def get(self, request: Request, code: str) -> Response:
        """A duel's score and ratings. Its rounds are played through its room."""
        return Response(summary_of(_find(request, code), current_player_id(request)))

    @extend_schema(request=None, responses=serializers.DuelSerializer)
    def put(self, request: Request, code: str) -> Response:
        """Arrive. The first round is dealt when both players have. Anyone else only reads."""
        duel, player_id = _find(request, code), current_player_id(request)
        arrive(duel, player_id)
        duel.refresh_from_db()
        return Response(summary_of(duel, player_id))


class RivalReportsView(ApiView):
    rate_limit = ReportsView.rate_limit

    @extend_schema(request=ReportSerializer, responses=REPORTED)
    def post(self, request: Request, code: str) -> Response:
        """For a duel's player: ask the moderators to look at the opponent's name or play."""
        sent = validated(ReportSerializer, request.data)
        return reported(report_rival(_find(request, code), ensure_player(request), **sent))


def _find(request: Request, code: str) -> Duel:
    return find_room(request, code, [Kind.DUEL]).duel
