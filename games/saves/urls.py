from django.urls import path

from games.saves.api import BestsView, PreferencesView, SavedDataView, SaveView
from games.saves.history_api import RecordsView, RecordView

urlpatterns = [
    path("api/v1/saves/", SavedDataView.as_view()),
    path("api/v1/saves/<slug:slot>/", SaveView.as_view()),
    path("api/v1/history/", RecordsView.as_view()),
    path("api/v1/history/<slug:id>/", RecordView.as_view()),
    path("api/v1/bests/", BestsView.as_view()),
    path("api/v1/preferences/", PreferencesView.as_view()),
]
