from typing import Any

from django.urls import path, re_path
from django.utils.translation import gettext_lazy as _

from duels.skill import PROVISIONAL_DUELS
from frontend.challenge_page import challenge_page
from frontend.journey_pages import JOURNEY_PAGES
from frontend.offline import manifest, service_worker
from frontend.previews.preview import race_preview, replay_preview
from frontend.room_pages import room_page, room_qr_code
from frontend.views import public_page
from games.catalog import CATALOG, CONNECT_SIZES, FLOW, PIPES, definitions
from journey.levels import LEVELS

SIZES = {"sizes": PIPES.options["size"], "flow_sizes": FLOW.options["size"]}  # Kept for programs.

DAILY_PAGE: dict[str, Any] = {
    "series": "daily",
    "present": _("Today's puzzle"),
    "past": _("Calendar"),
}
GIANT_PAGE: dict[str, Any] = {
    "series": "giant",
    "present": _("This week's giant"),
    "past": _("Archive"),
}

PLAIN_GAMES = [game for game in CATALOG.values() if not game.has_own_page]

# The template in which each game is raced.
RACES = {name: game.race_template for name, game in definitions().items() if game.race_template}

urlpatterns = [
    path("", public_page("home.html", plain_games=PLAIN_GAMES, levels=len(LEVELS))),
    path("rush/", public_page("rush.html")),
    path("pipes/", public_page("pipes.html")),
    path("connect/", public_page("connect.html", sizes=CONNECT_SIZES)),
    *JOURNEY_PAGES,
    path("daily/", public_page("daily.html", **DAILY_PAGE)),
    path("giant/", public_page("giant.html", **GIANT_PAGE)),
    path("duel/", public_page("duel/search.html", provisional_duels=PROVISIONAL_DUELS)),
    path("leaderboard/", public_page("leaderboard.html")),
    *(
        path(f"play/{game.name}/", public_page("plain-game.html", definition=game))
        for game in PLAIN_GAMES
    ),
    path("room/", public_page("room/start.html")),
    path("room/<str:typed>/", room_page, {"template": "room/room.html"}),
    path(
        "room/<str:typed>/projector/",
        room_page,
        {"template": "room/projector.html", "tail": "projector/"},
    ),
    re_path(r"^room/(?P<code>[A-Z]{8})/qr\.svg$", room_qr_code),
    path("challenge/<str:typed>/", challenge_page),
    path("groups/", public_page("groups/list.html")),
    re_path(r"^groups/[A-Za-z]{1,64}/$", public_page("groups/group.html")),
    path("player/", public_page("player.html")),
    path("profile/", public_page("profile.html")),
    re_path(r"^runs/[\w-]{1,64}/$", public_page("run.html", previewing=replay_preview)),
    *(
        path(
            f"race/{game}/",
            public_page(page, previewing=race_preview, game=game, definition=definitions()[game]),
        )
        for game, page in RACES.items()
    ),
    path("privacy/", public_page("privacy.html")),
    path("offline/", public_page("offline.html")),
    path("manifest.webmanifest", manifest),
    path("service-worker.js", service_worker),
]
