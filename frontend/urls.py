from django.urls import path

from frontend.views import public_page
from games.catalog import FLOW, PIPES

SIZES = {"sizes": PIPES.options["size"], "flow_sizes": FLOW.options["size"]}

urlpatterns = [
    path("", public_page("home.html")),
    path("rush/", public_page("rush.html")),
    path("pipes/", public_page("pipes.html", **SIZES)),
    path("connect/", public_page("connect.html", sizes=range(4, 9))),
    path("leaderboard/", public_page("leaderboard.html", **SIZES)),
    path("profile/", public_page("profile.html")),
    path("privacy/", public_page("privacy.html")),
]
