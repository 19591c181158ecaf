"""Requests that a page sent just before a sign-in in another tab replaced its session's key."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from config.sessions import was_replaced
from games.saves.owner import refuse_stale_page


def overtaken_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Have the page ask again. The usual answer would undo the sign-in, or disown its game."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        could_harm = response.status_code >= 400 or settings.SESSION_COOKIE_NAME in response.cookies
        if could_harm and key and "X-Owner" in request.headers and was_replaced(key):
            return refuse_stale_page()
        return response

    return middleware
