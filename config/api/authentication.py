from typing import Any

from django.utils.translation import gettext
from rest_framework import authentication, exceptions
from rest_framework.request import Request

from config.refusal import Refusal


class SessionAuthentication(authentication.SessionAuthentication):
    """Checks the CSRF token for guests too, since their session also holds something to lose."""

    def authenticate(self, request: Request) -> tuple[Any, None] | None:
        try:
            # Given the framework's request, the check would parse the whole body first.
            self.enforce_csrf(request._request)  # type: ignore[arg-type]
        except exceptions.PermissionDenied as error:
            raise Refusal(
                gettext("Reload the page and try again. The site needs cookies."),
                "csrf",
                status=403,
                detail=str(error.detail),
            ) from None
        user = request._request.user
        return (user, None) if user.is_active else None
