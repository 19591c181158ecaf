"""Browsers in which an account has been signed in, or has had its password reset.

The cookie holds a random name for the browser, and a mark for each account. A mark grants only a
count of wrong passwords that no stranger can use up, and it lapses when the password changes.
"""

import secrets
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User

COOKIE = "known"
# Enough for a computer that a family or a few classes share.
MOST_ACCOUNTS = 20


def mark_of(request: HttpRequest, user: User) -> str | None:
    """What tells this browser from the account's others, or None if the account never knew it."""
    browser, *marks = _read_cookie(request)
    mark = _mark(browser, user)
    return mark if any(constant_time_compare(mark, each) for each in marks) else None


def remember_browser(request: HttpRequest, user: User) -> None:
    browser, *marks = _read_cookie(request)
    marks = list(dict.fromkeys([_mark(browser, user), *marks]))
    request.known_cookie = ".".join([browser, *marks[:MOST_ACCOUNTS]])  # type: ignore[attr-defined]


def known_browser_middleware(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if value := getattr(request, "known_cookie", None):
            response.set_cookie(
                COOKIE,
                value,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return handle


def _read_cookie(request: HttpRequest) -> list[str]:
    parts = request.COOKIES.get(COOKIE, "").split(".")
    return [part for part in parts if part.isascii() and part.isalnum()] or [secrets.token_hex(8)]


def _mark(browser: str, user: User) -> str:
    signed = f"{browser}:{user.pk}:{user.password}"
    return salted_hmac(__name__, signed, algorithm="sha256").hexdigest()[:20]
