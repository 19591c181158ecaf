from django.db import transaction
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Player
from accounts.players import current_player, ensure_player
from config.api.limits import RateLimit
from config.api.views import ApiView, validated
from config.refusal import Refusal
from games.catalog import CATALOG
from games.quota import ROW, spend_storage
from games.serializers import OPTIONS
from leaderboard.choices import check_table, chosen_period
from leaderboard.desk.api import REPORTED, ReportsView, reported
from leaderboard.desk.cases import name_outside_tables
from leaderboard.models import WORLD
from rooms.api import RoomsView, chosen_game
from rooms.groups import members, serializers
from rooms.groups.export import group_csv
from rooms.groups.members import group_of_member, group_of_owner
from rooms.groups.models import Group, new_code
from rooms.groups.names import shown_name
from rooms.groups.reading import outline_of, whole_of
from rooms.groups.serializers import GroupSerializer
from rooms.members import add_member
from rooms.opening import open_room
from rooms.reports import report_player
from rooms.serializers import CodeSerializer


def _answer(group: Group, reader: Player | None, status: int = 200) -> Response:
    assert reader is not None
    return Response(whole_of(group, reader), status)


def _change(group: Group, **fields: object) -> Group:
    Group.objects.filter(id=group.id).update(**fields)
    for name, value in fields.items():
        setattr(group, name, value)
    return group


class GroupsView(ApiView):
    @extend_schema(
        operation_id="groups_list", responses=serializers.GroupOutlineSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The groups that you are in."""
        player = current_player(request)
        if player is None:
            return Response([])
        own = player.group_memberships.filter(removed=False).select_related("group")
        return Response([outline_of(member.group, player) for member in own.order_by("id")])

    @extend_schema(request=serializers.NameGroupSerializer, responses={201: GroupSerializer})
    def post(self, request: Request) -> Response:
        """Make a group, and be its owner. It needs an account."""
        if not request.user.is_authenticated:
            raise Refusal(gettext("Sign in to make a group."), "needs_account", status=403)
        name = validated(serializers.NameGroupSerializer, request.data)["name"]
        player = ensure_player(request)
        spend_storage(request, player.id, 6 * ROW)
        return _answer(members.make_group(player, name), player, 201)


class GroupView(ApiView):
    @extend_schema(responses=GroupSerializer)
    def get(self, request: Request, code: str) -> Response:
        """For its members. Anyone else gets a 403 with its `name`."""
        player = current_player(request)
        return _answer(group_of_member(code, player), player)

    @extend_schema(request=serializers.NameGroupSerializer, responses=GroupSerializer)
    def patch(self, request: Request, code: str) -> Response:
        """For the owner: rename it."""
        player = current_player(request)
        group = group_of_owner(code, player)
        name = validated(serializers.NameGroupSerializer, request.data)["name"]
        return _answer(_change(group, name=name), player)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        """For the owner. The members keep their games."""
        group = group_of_owner(code, current_player(request))
        with transaction.atomic():
            Group.objects.select_for_update().filter(id=group.id).first()
            group.delete()
        return Response(status=204)


class _ChangeView(ApiView):
    # A whole group may join from one address.
    rate_limit = RateLimit("group", per_session=120, per_address=2_000)


class MembersView(_ChangeView):
    @extend_schema(request=serializers.JoinGroupSerializer, responses=GroupSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Join, or as a guest change your name in the group."""
        name = validated(serializers.JoinGroupSerializer, request.data).get("name", "")
        group, player = members.find_group(code), ensure_player(request)
        spend_storage(request, player.id, 3 * ROW)
        members.join(group, player, name)
        return _answer(group, player)


class MemberView(_ChangeView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, code: str, member: int) -> Response:
        """Leave, or as the owner remove someone, who then cannot join again."""
        members.leave_or_remove(code, current_player(request), member)
        return Response(status=204)


class RemovalView(_ChangeView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, code: str, member: int) -> Response:
        """For the owner: let someone who was removed join again."""
        group = group_of_owner(code, current_player(request))
        group.members.filter(id=member, removed=True).delete()
        return Response(status=204)


class LinkView(_ChangeView):
    @extend_schema(request=None, responses=GroupSerializer)
    def post(self, request: Request, code: str) -> Response:
        """For the owner: give it a new code. The old one stops working, and the members stay."""
        player = current_player(request)
        return _answer(_change(group_of_owner(code, player), code=new_code()), player)


class GroupRoomsView(ApiView):
    rate_limit = RoomsView.rate_limit

    @extend_schema(
        request=PolymorphicProxySerializer("GroupRoom", [*OPTIONS.values()], None),
        responses={201: CodeSerializer},
    )
    def post(self, request: Request, code: str) -> Response:
        """For the owner: open a room, to which the group's page invites its members."""
        group = group_of_owner(code, current_player(request))
        game, options = chosen_game(request.data)
        spend_storage(request, group.owner_id, 6 * ROW)
        with transaction.atomic():
            room = open_room(CATALOG[game], options)
            add_member(room, group.owner, "")
            _change(group, room=room)
        return Response({"code": room.code}, 201)


class ExportView(_ChangeView):
    @extend_schema(
        parameters=[serializers.ExportQuerySerializer],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        """For the owner: one of the group's tables as CSV."""
        group = group_of_owner(code, current_player(request))
        query = validated(serializers.ExportQuerySerializer, request.query_params)
        table, country = query["table"], query.get("country", WORLD)
        check_table(table)
        period = chosen_period(table, query)
        parts = (table, country, *((period.span, str(period.first_day)) if period else ()))
        disposition = content_disposition_header(True, f"{'-'.join(filter(None, parts))}.csv")
        return HttpResponse(
            group_csv(group, table, country, period),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )


class GroupReportsView(ApiView):
    rate_limit = ReportsView.rate_limit

    @extend_schema(request=serializers.ReportInGroupSerializer, responses=REPORTED)
    def post(self, request: Request, code: str) -> Response:
        """Ask the moderators to look at the group's name, or a member's."""
        sent = validated(serializers.ReportInGroupSerializer, request.data)
        group = group_of_member(code, current_player(request))
        if "member" in sent:
            member = members.find_member(group, sent["member"])
            named = member.player_id, name_outside_tables(member.player_id, member.given_name)
        else:
            named = group.owner_id, shown_name(group)
        return reported(report_player(*named, ensure_player(request), sent["comment"]))
