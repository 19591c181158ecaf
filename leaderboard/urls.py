from django.urls import path

from leaderboard.api import EntryView, NewsView, OwnEntriesView, ShareView, TableView, WinnersView

urlpatterns = [
    path("api/v1/me/entries/", OwnEntriesView.as_view()),
    path("api/v1/runs/<uuid:id>/entry/", EntryView.as_view()),
    path("api/v1/runs/<uuid:id>/news/", NewsView.as_view()),
    path("api/v1/runs/<uuid:id>/share/", ShareView.as_view()),
    path("api/v1/leaderboards/<slug:table>/", TableView.as_view()),
    path("api/v1/leaderboards/<slug:table>/winners/", WinnersView.as_view()),
]
