"""The `owner` cookie: how a page that is the same for everyone learns whose games to open.

It holds the signed-in player's id, and is absent for a guest. It proves nothing to the server.
"""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

OWNER = "owner"

Handler = Callable[[HttpRequest], HttpResponse]


def owner_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Looking at the session on a public page would make that page vary by cookie.
        if request.session.accessed:
            _update_cookie(request, response)
        return response

    return middleware


def _update_cookie(request: HttpRequest, response: HttpResponse) -> None:
    owner = request.session.get(OWNER) if request.user.is_authenticated else None
    if not owner:
        if OWNER in request.COOKIES:
            response.delete_cookie(OWNER, samesite="Lax")
    elif request.session.modified or request.COOKIES.get(OWNER) != owner:
        response.set_cookie(
            OWNER,
            owner,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            samesite="Lax",
        )
