import datetime
from typing import Any

from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Player
from accounts.players import current_player
from config.api.views import ApiView, validated
from daily.attempts import attempts_by_day, start_attempt, unfinished_attempts
from daily.days import end_of, last_closed_day, present_start
from daily.definition import DAILY, GIANT
from daily.puzzles import check_has_begun, first_day, grid_of, practice_board
from daily.serializers import (
    ArchiveSerializer,
    BoardSerializer,
    CalendarSerializer,
    DaySerializer,
    StartAttemptSerializer,
    ThisWeekSerializer,
    TodaySerializer,
)
from daily.streaks import streak_of
from daily.times import times_of
from games.api import RunsView, player_to_start, run_response
from games.definition import Series
from games.serializers import RunSerializer

DATE = OpenApiParameter("date", OpenApiTypes.DATE, OpenApiParameter.PATH)


class SeriesView(ApiView):
    """Serves the daily, unless its route names another series."""

    series: Series = DAILY


class TodayView(ApiView):
    @extend_schema(operation_id="daily_today", responses=TodaySerializer)
    def get(self, request: Request) -> Response:
        """The server's date, and how you stand. Never the board."""
        return Response(TodaySerializer(_present(current_player(request), DAILY)).data)


class ThisWeekView(ApiView):
    @extend_schema(operation_id="giant_this_week", responses=ThisWeekSerializer)
    def get(self, request: Request) -> Response:
        """This week's Monday and grid, and how you stand. Never the board."""
        answer = _present(current_player(request), GIANT)
        return Response(ThisWeekSerializer(answer | {"grid": grid_of(answer["date"])}).data)


def _present(player: Player | None, series: Series) -> dict[str, Any]:
    day = present_start(series)
    return {
        "date": day,
        "next_in": (end_of(day, series) - timezone.now()) // datetime.timedelta(milliseconds=1),
        "attempt": attempts_by_day(player, series, date=day).get(day),
        "unfinished": unfinished_attempts(player, series).first(),
        "streak": streak_of(player, series),
    }


class AttemptView(SeriesView):
    rate_limit = RunsView.rate_limit

    @extend_schema(
        request=StartAttemptSerializer, responses={200: RunSerializer, 201: RunSerializer}
    )
    def post(self, request: Request) -> Response:
        """Start the present attempt and its clock, or get the one that you have."""
        sent = validated(StartAttemptSerializer, request.data)
        player = player_to_start(request)
        run, is_new = start_attempt(player, self.series, forfeit=sent["forfeit"])
        return run_response(run, player, 201 if is_new else 200)


class DayView(SeriesView):
    @extend_schema(parameters=[DATE], responses=DaySerializer)
    def get(self, request: Request, date: datetime.date) -> Response:
        """A day's or a week's times, and yours among them."""
        check_has_begun(date, self.series)
        player = current_player(request)
        attempt = attempts_by_day(player, self.series, date=date).get(date)
        answer = {
            "date": date,
            "attempt": attempt,
            "times": times_of(date, attempt, self.series),
            "streak": streak_of(player, self.series),
        }
        return Response(DaySerializer(answer).data)


class BoardView(SeriesView):
    @extend_schema(parameters=[DATE], responses=BoardSerializer)
    def get(self, request: Request, date: datetime.date) -> Response:
        """The board of a day or a week that has closed, for practice."""
        board = practice_board(date, self.series)
        return Response(BoardSerializer({"date": date, "board": board}).data)


class CalendarView(ApiView):
    @extend_schema(responses=CalendarSerializer)
    def get(self, request: Request) -> Response:
        """The days that have a puzzle, and those that you played."""
        return Response(CalendarSerializer(_past(current_player(request), DAILY)).data)


class ArchiveView(ApiView):
    @extend_schema(responses=ArchiveSerializer)
    def get(self, request: Request) -> Response:
        """The weeks that have a giant, and those that you played."""
        answer = _past(current_player(request), GIANT)
        weeks = (answer["today"] - answer["first"]) // GIANT.length + 1
        mondays = (answer["first"] + week * GIANT.length for week in range(weeks))
        grids = {monday: grid_of(monday) for monday in mondays}
        return Response(ArchiveSerializer(answer | {"grids": grids}).data)


def _past(player: Player | None, series: Series) -> dict[str, Any]:
    return {
        "first": first_day(series),
        "last_closed": last_closed_day(series),
        "today": present_start(series),
        "attempts": attempts_by_day(player, series).values(),
        "streak": streak_of(player, series),
    }
