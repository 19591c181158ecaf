from django.urls import path

from duels import api

urlpatterns = [
    path("api/v1/duels/", api.OwnDuelsView.as_view()),
    path("api/v1/duels/search/", api.SearchView.as_view()),
    path("api/v1/duels/recording/", api.RecordingView.as_view()),
    path("api/v1/duels/ratings/", api.RatingsView.as_view()),
    path("api/v1/duels/ratings/<int:row>/reports/", api.RatingReportsView.as_view()),
    path("api/v1/duels/<str:code>/", api.DuelView.as_view()),
    path("api/v1/duels/<str:code>/reports/", api.RivalReportsView.as_view()),
]
