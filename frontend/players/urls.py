from django.urls import path

from frontend.players.api import EnteredGamesView, OwnPageView, PublicPlayerView

urlpatterns = [
    path("api/v1/me/page/", OwnPageView.as_view()),
    path("api/v1/player/", PublicPlayerView.as_view()),
    path("api/v1/player/games/", EnteredGamesView.as_view()),
]
