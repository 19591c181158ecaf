"""Limits on passwords and reset mails that a stranger cannot turn against an account's owner.

Each limit is named, with its figures, in ACCOUNT_RATE_LIMITS.
"""

from allauth.account.utils import filter_users_by_email
from allauth.core.internal import ratelimit
from django.http import HttpRequest

from accounts.known_browsers import mark_of
from accounts.models import User
from accounts.names import name_key


def count_guess(request: HttpRequest, login: str) -> ratelimit.RateLimitUsage | None:
    """Count a password as wrong, or give None if it may not be tried. Roll back a right one.

    It is counted before it is checked, so that many sent at once gain nothing.
    """
    users = {*filter_users_by_email(login, prefer_verified=True)}
    users |= {*User.objects.filter(name_key=name_key(login))}
    # A password is tried on each account that the login fits, so only a login of one can be known.
    if len(users) == 1 and (browser := _own_browser(request, *users)):
        guess = _count(request, "wrong_in_own_browser", browser)
        account = users.pop().get_session_auth_hash()
        return guess if guess and _count(request, "sign_in_own_browser", account) else None

    # By what was typed: a count shared by a name and an address would show that they go together.
    login = login.lower()
    limits = {
        "wrong_at_address": "",
        "wrong_for_login_at_address": f"{ratelimit.get_ip(request)} {login}",
        "wrong_for_login": login,
    }
    guess = ratelimit.RateLimitUsage([])
    for limit, key in limits.items():
        if not (counted := _count(request, limit, key)):
            guess.rollback()
            return None
        guess.usage += counted.usage
    return guess if _count(request, "sign_in_at_address", "") else None


def may_mail_reset(request: HttpRequest, user: User) -> bool:
    """A mail is held back only when the same account has just been sent a link."""
    limits = ("first_reset_mail", "more_reset_mails")
    return any(_count(request, limit, str(user.pk)) for limit in limits)


def _own_browser(request: HttpRequest, user: User) -> str | None:
    return request.session.session_key if request.user == user else mark_of(request, user)


def _count(request: HttpRequest, limit: str, key: str) -> ratelimit.RateLimitUsage | None:
    return ratelimit.consume(request, app="allauth.account", action=limit, key=key)
