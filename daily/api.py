import datetime

from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import current_player
from config.api.views import ApiView, validated
from daily.attempts import attempts_by_day, start_attempt, unfinished_attempts
from daily.days import end_of, last_closed_day, today
from daily.puzzles import check_has_begun, first_day, practice_board
from daily.serializers import (
    BoardSerializer,
    CalendarSerializer,
    DaySerializer,
    StartAttemptSerializer,
    TodaySerializer,
)
from daily.streaks import streak_of
from daily.times import times_of
from games.api import RunsView, player_to_start, run_response
from games.serializers import RunSerializer

DATE = OpenApiParameter("date", OpenApiTypes.DATE, OpenApiParameter.PATH)


class TodayView(ApiView):
    @extend_schema(operation_id="daily_today", responses=TodaySerializer)
    def get(self, request: Request) -> Response:
        """The server's date, and how you stand. Never the board."""
        player, day = current_player(request), today()
        answer = {
            "date": day,
            "next_in": (end_of(day) - timezone.now()) // datetime.timedelta(milliseconds=1),
            "attempt": attempts_by_day(player, date=day).get(day),
            "unfinished": unfinished_attempts(player).first(),
            "streak": streak_of(player),
        }
        return Response(TodaySerializer(answer).data)


class AttemptView(ApiView):
    rate_limit = RunsView.rate_limit

    @extend_schema(
        request=StartAttemptSerializer, responses={200: RunSerializer, 201: RunSerializer}
    )
    def post(self, request: Request) -> Response:
        """Start today's attempt and its clock, or get the one that you have."""
        sent = validated(StartAttemptSerializer, request.data)
        player = player_to_start(request)
        run, is_new = start_attempt(player, forfeit=sent["forfeit"])
        return run_response(run, player, 201 if is_new else 200)


class DayView(ApiView):
    @extend_schema(parameters=[DATE], responses=DaySerializer)
    def get(self, request: Request, date: datetime.date) -> Response:
        """A day's times, and yours among them."""
        check_has_begun(date)
        player = current_player(request)
        attempt = attempts_by_day(player, date=date).get(date)
        answer = {
            "date": date,
            "attempt": attempt,
            "times": times_of(date, attempt),
            "streak": streak_of(player),
        }
        return Response(DaySerializer(answer).data)


class BoardView(ApiView):
    @extend_schema(parameters=[DATE], responses=BoardSerializer)
    def get(self, request: Request, date: datetime.date) -> Response:
        """The board of a day that has closed, for practice."""
        return Response(BoardSerializer({"date": date, "board": practice_board(date)}).data)


class CalendarView(ApiView):
    @extend_schema(responses=CalendarSerializer)
    def get(self, request: Request) -> Response:
        """The days that have a puzzle, and those that you played."""
        player = current_player(request)
        answer = {
            "first": first_day(),
            "last_closed": last_closed_day(),
            "today": today(),
            "attempts": attempts_by_day(player).values(),
            "streak": streak_of(player),
        }
        return Response(CalendarSerializer(answer).data)
