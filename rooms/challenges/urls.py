from django.urls import include, path

from rooms.challenges import api

in_challenge = [
    path("", api.ChallengeView.as_view()),
    path("attempt/", api.AttemptView.as_view()),
    path("players/<int:number>/replay/", api.ReplayView.as_view()),
    path("players/<int:number>/reports/", api.ChallengeReportsView.as_view()),
]

urlpatterns = [
    path("api/v1/me/challenges/", api.OwnChallengesView.as_view()),
    path("api/v1/challenges/", api.ChallengesView.as_view()),
    path("api/v1/challenges/<str:code>/", include(in_challenge)),
]
