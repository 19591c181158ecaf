"""What holds for every request, static files included."""

import ipaddress
import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from config.logs import request_id

Handler = Callable[[HttpRequest], HttpResponseBase]

logger = logging.getLogger("pipeyard.requests")


def name_requests(respond: Handler) -> Handler:
    """Give each request an id, which its answer and its lines in the log carry."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        given = request.META.get("HTTP_X_REQUEST_ID", "") if settings.TRUSTED_PROXIES else ""
        # It is left set, since Django logs some answers after the last middleware.
        request_id.set(given if re.fullmatch(r"[\w-]{8,64}", given, re.A) else secrets.token_hex(8))
        started = time.perf_counter()
        response = respond(request)
        response["X-Request-ID"] = request_id.get()
        if logger.isEnabledFor(logging.INFO):
            # The route and not the path, which can hold the key of a password reset.
            route = f"/{request.resolver_match.route}" if request.resolver_match else "-"
            spent = 1000 * (time.perf_counter() - started)
            logger.info("%s %s %d %.0f ms", request.method, route, response.status_code, spent)
        return response

    return handle


def find_client_address(respond: Handler) -> Handler:
    """Make REMOTE_ADDR the address that the outermost of our own proxies saw."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if settings.TRUSTED_PROXIES:
            # Each proxy appends one. Whatever stands before ours, the client may have made up.
            hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
            with suppress(IndexError, ValueError):
                client = ipaddress.ip_address(hops[-settings.TRUSTED_PROXIES].strip())
                request.META["REMOTE_ADDR"] = str(client)
        return respond(request)

    return handle


def set_content_security_policy(respond: Handler) -> Handler:
    rules = settings.CONTENT_SECURITY_POLICY.items()
    policy = "; ".join(" ".join([name, *sources]) for name, sources in rules)

    def handle(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        response.setdefault("Content-Security-Policy", policy)
        return response

    return handle


def answer_health_checks(respond: Handler) -> Handler:
    """Kept for settings that name it here."""
    from frontend import health

    return health.answer_health_checks(respond)
