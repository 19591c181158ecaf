import time
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import conditional_page, require_safe

from config.api.seats import place_of
from config.refusal import Refusal
from frontend.previews.preview import Preview, run_preview
from frontend.previews.together import challenge_preview, room_preview
from rooms.challenges.attempts import find_challenge
from rooms.finding import find_room

PICTURES_PER_ADDRESS = 60
MINUTE = 60
# Short, since a game can be made private again.
KEPT_SECONDS = 600


def _answer(request: HttpRequest, preview: Preview | None) -> HttpResponse:
    """Where there is nothing to show, the site's own picture stands in."""
    # Here, so that a process which serves no picture does not hold Pillow in memory.
    from frontend.previews.picture import picture_of

    minute, passed = divmod(int(time.time()), MINUTE)
    allowance = {f"pictures:{minute}:{place_of(request)}": PICTURES_PER_ADDRESS}
    if settings.RATE_LIMITS and not cache.spend(allowance, MINUTE):  # type: ignore[attr-defined]
        return HttpResponse(status=429, headers={"Retry-After": MINUTE - passed})
    picture = picture_of(preview.header if preview else None)
    response = HttpResponse(picture, content_type="image/jpeg")
    patch_cache_control(response, public=True, max_age=KEPT_SECONDS)
    return response


@require_safe
@conditional_page
def site_picture(request: HttpRequest) -> HttpResponse:
    return _answer(request, None)


@require_safe
@conditional_page
def run_picture(request: HttpRequest, id: str) -> HttpResponse:
    return _answer(request, run_preview(id))


@require_safe
@conditional_page
def challenge_picture(request: HttpRequest, code: str) -> HttpResponse:
    with suppress(Refusal):
        return _answer(request, challenge_preview(find_challenge(request, code)))
    return _answer(request, None)


@require_safe
@conditional_page
def room_picture(request: HttpRequest, code: str) -> HttpResponse:
    with suppress(Refusal):
        return _answer(request, room_preview(find_room(request, code)))
    return _answer(request, None)
