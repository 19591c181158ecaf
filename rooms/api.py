from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import current_player_id, ensure_player
from config.api.limits import RateLimit
from config.api.views import ApiView, represented, validated
from config.compiled import Compiled
from games.catalog import CATALOG
from games.models import Run
from games.quota import ROW, Charge, spend_storage
from games.serializers import OPTIONS, GameSerializer, RunSerializer
from leaderboard.desk.api import REPORTED, ReportsView, reported
from rooms import hosting, serializers
from rooms.changes import no_such_room
from rooms.finding import find_room
from rooms.members import add_member, join, member_of, react, refuse_removed
from rooms.models import LIVE_KINDS, Kind, Room
from rooms.opening import open_room
from rooms.presence import note_member
from rooms.replays import replays_for
from rooms.reports import report_name
from rooms.rounds import advance
from rooms.serializers import RoomSerializer
from rooms.snapshot import milliseconds, snapshot_of

# A class of 100 joins, and then reacts, from one address.
CHANGES = RateLimit("room", per_session=120, per_address=6_000)

_rooms = Compiled(lambda id: Room.objects.filter(id=id))
_runs = Compiled(lambda id: Run.objects.filter(id=id))


def enter(request: Request, code: str) -> tuple[Room, UUID | None]:
    """The room and who asks. Asking shows that they are there."""
    room, player_id = find_room(request, code), current_player_id(request)
    member = member_of(room, player_id)
    refuse_removed(member)
    if member:
        note_member(member)
    return room, player_id


def room_response(
    room: Room, player_id: UUID | None, status: int = 200, query: Mapping[str, Any] | None = None
) -> Response:
    query = query or {}
    snapshot = snapshot_of(_as_it_is_now(room))
    if snapshot.next_step_at and snapshot.next_step_at <= timezone.now():
        advance(room.id)
        snapshot = snapshot_of(_as_it_is_now(room))
    answer: dict[str, Any] = {
        "revision": snapshot.public["revision"],
        "progress": snapshot.progress(),
    }
    if query.get("since") != answer["revision"]:
        you = snapshot.you(player_id)
        answer |= {**snapshot.public, "you": you}
        run_id = you and you["run"]
        if run_id != str(query.get("have")):
            run = run_id and _runs.first(UUID(run_id))
            answer["run"] = run and represented(RunSerializer, run, mine=True)
    return Response({**answer, "now": milliseconds()}, status)


def _as_it_is_now(room: Room) -> Room:
    if found := _rooms.first(room.id):
        return found
    raise no_such_room()


def chosen_game(sent: object) -> tuple[str, dict[str, Any]]:
    name = validated(GameSerializer, sent)["game"]
    options = validated(OPTIONS[name], sent)
    del options["game"], options["forfeit"]
    return name, options


def _charge(request: Request, player_id: UUID | None) -> Charge:
    return partial(spend_storage, request, player_id)


class RoomsView(ApiView):
    rate_limit = RateLimit("open-room", per_session=20, per_address=400)

    @extend_schema(
        request=PolymorphicProxySerializer("OpenRoom", [*serializers.OPENINGS], None),
        responses={201: RoomSerializer},
    )
    def post(self, request: Request) -> Response:
        """Open a room, and be its host."""
        game, options = chosen_game(request.data)
        series = validated(serializers.SeriesSerializer, request.data)
        host = validated(serializers.JoinSerializer, request.data)
        player = ensure_player(request)
        spend_storage(request, player.id, 6 * ROW)
        with transaction.atomic():
            room = open_room(CATALOG[game], options, **series)
            add_member(room, player, host.get("name", ""), watching=host["watching"])
        return room_response(room, player.id, 201)


class FindView(ApiView):
    @extend_schema(request=serializers.FindSerializer, responses=serializers.CodeSerializer)
    def post(self, request: Request) -> Response:
        """The code of the room that some typed or pasted text names."""
        text = validated(serializers.FindSerializer, request.data)["text"]
        return Response({"code": find_room(request, text).code})


class RoomView(ApiView):
    @extend_schema(parameters=[serializers.RoomQuerySerializer], responses=RoomSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The room, for its members and for anyone who watches."""
        query = validated(serializers.RoomQuerySerializer, request.query_params)
        return room_response(*enter(request, code), query=query)

    @extend_schema(request=serializers.ChangeRoomSerializer, responses=RoomSerializer)
    def patch(self, request: Request, code: str) -> Response:
        """For the host. Another game or number of rounds starts a new series."""
        changes = validated(serializers.ChangeRoomSerializer, request.data)
        if "game" in request.data:
            changes["game"], changes["options"] = chosen_game(request.data)
        room, player_id = enter(request, code)
        hosting.change_room(room, player_id, changes)
        return room_response(room, player_id)


class _ChangeView(ApiView):
    rate_limit = CHANGES


class PlayersView(_ChangeView):
    @extend_schema(request=serializers.JoinSerializer, responses=RoomSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Join, or change your name or whether you play. A latecomer plays the next round."""
        sent = validated(serializers.JoinSerializer, request.data)
        room, player = find_room(request, code), ensure_player(request)
        spend_storage(request, player.id, 3 * ROW)
        join(room, player, sent.get("name", ""), watching=sent["watching"])
        return room_response(room, player.id)


class PlayerView(_ChangeView):
    @extend_schema(responses={200: RoomSerializer})
    def delete(self, request: Request, code: str, number: int) -> Response:
        """Leave, or as the host remove someone for good. It ends their run as it stands."""
        room, player_id = enter(request, code)
        hosting.leave_or_remove(room, player_id, number)
        return room_response(room, player_id)


class NameReportsView(ApiView):
    rate_limit = ReportsView.rate_limit
    kinds: Sequence[Kind] = LIVE_KINDS

    @extend_schema(request=serializers.ReportNameSerializer, responses=REPORTED)
    def post(self, request: Request, code: str, number: int) -> Response:
        """Ask the moderators to look at a name. Sending it again changes nothing."""
        comment = validated(serializers.ReportNameSerializer, request.data)["comment"]
        room = find_room(request, code, self.kinds)
        return reported(report_name(room, number, ensure_player(request), comment))


class RoundsView(_ChangeView):
    @extend_schema(request=None, responses={201: RoomSerializer})
    def post(self, request: Request, code: str) -> Response:
        """For the host: start the countdown."""
        room, player_id = enter(request, code)
        hosting.start_round(room, player_id, _charge(request, player_id))
        return room_response(room, player_id, 201)


class RoundView(_ChangeView):
    @extend_schema(responses={200: RoomSerializer})
    def delete(self, request: Request, code: str, number: int) -> Response:
        """For the host: end the round now, or call off its countdown."""
        room, player_id = enter(request, code)
        hosting.end_round(room, player_id, number)
        return room_response(room, player_id)


class ReplaysView(ApiView):
    @extend_schema(
        parameters=[serializers.ReplaysQuerySerializer], responses=serializers.ReplaysSerializer
    )
    def get(self, request: Request, code: str, number: int) -> Response:
        """Up to 12 games of a round, once you have finished it or it is over."""
        numbers = validated(serializers.ReplaysQuerySerializer, request.query_params)["player"]
        room, player_id = enter(request, code)
        return Response({"replays": replays_for(member_of(room, player_id), room, number, numbers)})


class ReadyView(_ChangeView):
    @extend_schema(request=None, responses=RoomSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Ask for another round. It starts when every player who is present has asked."""
        room, player_id = enter(request, code)
        hosting.ask_for_another(room, player_id, _charge(request, player_id))
        return room_response(room, player_id)


class ReactionsView(_ChangeView):
    @extend_schema(request=serializers.ReactSerializer, responses=RoomSerializer)
    def post(self, request: Request, code: str) -> Response:
        reaction = validated(serializers.ReactSerializer, request.data)["reaction"]
        room, player_id = enter(request, code)
        react(room, player_id, reaction)
        return room_response(room, player_id)
