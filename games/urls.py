from django.urls import path

from games.api import MovesView, RunsView, RunView
from games.history import HistoryView
from games.live.visitors import HandshakeView

urlpatterns = [
    path("api/v1/live/", HandshakeView.as_view()),
    path("api/v1/me/runs/", HistoryView.as_view()),
    path("api/v1/runs/", RunsView.as_view()),
    path("api/v1/runs/<uuid:id>/", RunView.as_view()),
    path("api/v1/runs/<uuid:id>/moves/", MovesView.as_view()),
]
