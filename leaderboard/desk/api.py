from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import ensure_player
from config.api.limits import RateLimit
from config.api.views import ApiView, validated
from leaderboard.desk.reports import file_report
from leaderboard.desk.serializers import ReportedSerializer, ReportSerializer

REPORTED = {200: ReportedSerializer, 201: ReportedSerializer}


def reported(is_new: bool) -> Response:
    return Response({"new": is_new}, 201 if is_new else 200)


class ReportsView(ApiView):
    rate_limit = RateLimit("report", per_session=10, per_address=200, seconds=3600)

    @extend_schema(request=ReportSerializer, responses=REPORTED)
    def post(self, request: Request, id: UUID) -> Response:
        """Ask the moderators to look at a run or its name. Sending it again changes nothing."""
        sent = validated(ReportSerializer, request.data)
        return reported(file_report(id, ensure_player(request), **sent))
