"""Each app lists its own addresses in full, pages and API alike."""

from django.contrib import admin
from django.urls import include, path, re_path

from config.api.errors import no_such_route, server_error
from config.api.schema import SchemaView

handler500 = server_error

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("", include("games.saves.urls")),
    path("", include("journey.urls")),
    path("", include("leaderboard.urls")),
    path("", include("leaderboard.desk.urls")),
    path("", include("daily.urls")),
    path("", include("rooms.urls")),
    path("", include("rooms.challenges.urls")),
    path("", include("rooms.groups.urls")),
    path("", include("duels.urls")),
    path("", include("frontend.players.urls")),
    path("", include("frontend.previews.urls")),
    path("", include("frontend.urls")),
    path("admin/", admin.site.urls),
    path("api/schema/", SchemaView.as_view()),
    re_path(r"^api/v1/", no_such_route),
]
