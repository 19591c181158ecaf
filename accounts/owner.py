"""Telling a device whose storage to use, and refusing what it sends for anyone else.

Game pages hold no user data and open offline, so a cookie that scripts can read names the owner.
It grants nothing: the session alone says who is asking.
"""

import re
from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext

from accounts.models import User
from config.refusal import Refusal

GUEST = "guest"
OWNER = re.compile(r"([0-9]{1,18})-[0-9]{1,12}")


def owner_name(user: User) -> str:
    # With the time, since a database that is started afresh gives out the same ids again.
    return f"{user.pk}-{int(user.date_joined.timestamp())}"


def owner_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        claimed = request.headers.get("X-Owner")
        is_stale = claimed is not None and claimed != _owner(request)
        response = refuse_stale_page() if is_stale else get_response(request)
        # A page that never looked at the session is the same for everyone, and must stay so.
        if request.session.accessed:
            response["Cache-Control"] = "no-store, private"
            _update_cookies(request, response)
        return response

    return middleware


def _owner(request: HttpRequest) -> str:
    # The REST framework makes `request.user` anonymous in a view that does not authenticate.
    user = request.user if request.user.is_authenticated else get_user(request)
    return owner_name(user) if isinstance(user, User) and user.pk else GUEST


def stale_page() -> Refusal:
    sentence = gettext("Someone has signed in or out here. Reload the page.")
    return Refusal(sentence, "owner", status=403)


def refuse_stale_page() -> HttpResponse:
    refusal = stale_page()
    return JsonResponse(refusal.body, status=refusal.status)


def _update_cookies(request: HttpRequest, response: HttpResponse) -> None:
    owner, before = _owner(request), request.COOKIES.get("owner", GUEST)
    if owner == GUEST and before != GUEST:
        response.delete_cookie("owner", samesite="Lax")
    # It is renewed with the session's own cookie, so that the two run out together.
    elif owner != GUEST and (owner != before or request.session.modified):
        _set_cookie(response, "owner", owner)
    if owner != before and _was_deleted(before):
        _set_cookie(response, "forget", before)


def _was_deleted(owner: str) -> bool:
    match = OWNER.fullmatch(owner)
    if not match:
        return False
    user = User.objects.filter(pk=match[1]).first()
    return user is None or owner_name(user) != owner


def _set_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )
