from django.urls import include, path

from rooms import api

in_room = [
    path("", api.RoomView.as_view()),
    path("players/", api.PlayersView.as_view()),
    path("players/<int:number>/", api.PlayerView.as_view()),
    path("players/<int:number>/reports/", api.NameReportsView.as_view()),
    path("rounds/", api.RoundsView.as_view()),
    path("rounds/<int:number>/", api.RoundView.as_view()),
    path("rounds/<int:number>/replays/", api.ReplaysView.as_view()),
    path("ready/", api.ReadyView.as_view()),
    path("reactions/", api.ReactionsView.as_view()),
]

urlpatterns = [
    path("api/v1/rooms/", api.RoomsView.as_view()),
    path("api/v1/rooms/find/", api.FindView.as_view()),
    path("api/v1/rooms/<str:code>/", include(in_room)),
]
