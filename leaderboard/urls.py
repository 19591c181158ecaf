from django.urls import path

from leaderboard.api import EntryView, TableView

urlpatterns = [
    path("api/v1/runs/<uuid:id>/entry/", EntryView.as_view()),
    path("api/v1/leaderboards/<slug:table>/", TableView.as_view()),
]
