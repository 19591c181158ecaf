"""Requests that a page sent just before a sign-in in another tab replaced its session's key."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.owner import refuse_stale_page
from config.sessions import was_replaced


def overtaken_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """The usual answer would undo the sign-in, or disown its game.

    A page's script is told to ask again. Anything else is answered as a guest, with no cookies.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if "X-Owner" in request.headers:
            if key and (cookie or response.status_code >= 400) and was_replaced(key):
                return refuse_stale_page()
        elif key and cookie and not cookie.value and was_replaced(key):
            response.cookies.clear()
        return response

    return middleware
