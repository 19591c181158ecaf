from django.urls import path

from leaderboard.api import EntryView, OwnEntriesView, ShareView, TableView

urlpatterns = [
    path("api/v1/me/entries/", OwnEntriesView.as_view()),
    path("api/v1/runs/<uuid:id>/entry/", EntryView.as_view()),
    path("api/v1/runs/<uuid:id>/share/", ShareView.as_view()),
    path("api/v1/leaderboards/<slug:table>/", TableView.as_view()),
]
