from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from frontend.views import public_page
from journey.levels import CHAPTERS


@require_safe
@cache_control(public=True, no_cache=True)
@conditional_page
def levels(request: HttpRequest) -> JsonResponse:
    """Apart from the page of a level, since a first visit needs only the first."""
    return JsonResponse(CHAPTERS, safe=False)


FIRST_LEVEL = [CHAPTERS[0] | {"levels": CHAPTERS[0]["levels"][:1]}]
JOURNEY_PAGES = [
    path("journey/", public_page("journey/map.html", chapters=CHAPTERS)),
    path("journey/play/", public_page("journey/level.html", chapters=FIRST_LEVEL)),
    path("journey/levels.json", levels),
]
