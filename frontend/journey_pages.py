from django.urls import path

from frontend.views import public_page
from journey.levels import CHAPTERS

# Each page carries the levels, so they are at hand wherever it is: offline too.
JOURNEY_PAGES = [
    path("journey/", public_page("journey/map.html", chapters=CHAPTERS)),
    path("journey/play/", public_page("journey/level.html", chapters=CHAPTERS)),
]
