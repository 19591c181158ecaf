from datetime import date

from django.urls import path, register_converter

from daily.api import (
    ArchiveView,
    AttemptView,
    BoardView,
    CalendarView,
    DayView,
    ThisWeekView,
    TodayView,
)
from daily.definition import GIANT


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return value.isoformat()


register_converter(DateConverter, "date")

urlpatterns = [
    path("api/v1/daily/", TodayView.as_view()),
    path("api/v1/daily/attempt/", AttemptView.as_view()),
    path("api/v1/daily/calendar/", CalendarView.as_view()),
    path("api/v1/daily/<date:date>/", DayView.as_view()),
    path("api/v1/daily/<date:date>/board/", BoardView.as_view()),
    path("api/v1/giant/", ThisWeekView.as_view()),
    path("api/v1/giant/attempt/", AttemptView.as_view(series=GIANT)),
    path("api/v1/giant/calendar/", ArchiveView.as_view()),
    path("api/v1/giant/<date:date>/", DayView.as_view(series=GIANT)),
    path("api/v1/giant/<date:date>/board/", BoardView.as_view(series=GIANT)),
]
