"""Every error of the API has one form: {"error": a sentence, "code", perhaps "field"}."""

import logging
import sys
from typing import Any

from django.conf import settings
from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response

from config.disk import note_failure
from config.refusal import Refusal

logger = logging.getLogger(__name__)

_UNREADABLE = (django_exceptions.SuspiciousOperation, MultiPartParserError, UnreadablePostError)


def answer_error(error: Exception, context: object) -> Response | None:
    note_failure(error)
    refusal = _as_refusal(error)
    if refusal is None:
        return None
    wait = refusal.body.get("retry_after")
    return Response(
        refusal.body, refusal.status, headers={"Retry-After": str(wait)} if wait else {}
    )


def refusal_for(error: Exception) -> Refusal:
    """What a view would have answered, for work that is done outside one."""
    note_failure(error)
    if refusal := _as_refusal(error):
        return refusal
    logger.error("Something went wrong.", exc_info=error)
    return _fault()


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    return JsonResponse(_not_found().body, status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    """For what no view caught, such as a database that fails under a middleware."""
    note_failure(sys.exception())
    if not request.path.startswith("/api/"):
        return defaults.server_error(request)
    fault = _fault()
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        fault = unavailable()
    return JsonResponse(fault.body, status=fault.status)


def too_large(limit: int | None = None) -> Refusal:
    """By default for the limit that no request may pass."""
    megabytes = (limit or settings.DATA_UPLOAD_MAX_MEMORY_SIZE) / 2**20
    sentence = gettext("That request is too large: the limit is %(megabytes)g MB.") % {
        "megabytes": megabytes
    }
    return Refusal(sentence, "too_large", status=413)


def _fault() -> Refusal:
    return Refusal(gettext("Something went wrong on the server."), "server_error", status=500)


def _not_found() -> Refusal:
    return Refusal(gettext("There is nothing at that address."), "not_found", status=404)


def unavailable() -> Refusal:
    sentence = gettext("The server is busy. Try again in a moment.")
    return Refusal(sentence, "unavailable", status=503, retry_after=2)


def _as_refusal(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case Http404():
            return _not_found()
        case exceptions.ValidationError():
            return _first_problem(error.detail)
        case exceptions.APIException():
            return Refusal(str(error.detail), error.default_code, status=error.status_code)
        case django_exceptions.PermissionDenied():
            return Refusal(gettext("You may not do that."), "permission_denied", status=403)
        case django_exceptions.RequestDataTooBig():
            return too_large()
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", error)
            return unavailable()
    if isinstance(error, _UNREADABLE):
        return Refusal(gettext("That request could not be read."), "bad_request")
    return None


def _first_problem(detail: Any) -> Refusal:
    field = next(iter(detail)) if isinstance(detail, dict) else "non_field_errors"
    while isinstance(detail, dict | list):
        detail = next(iter(detail.values() if isinstance(detail, dict) else detail))
    if field == "non_field_errors":
        return Refusal(str(detail), detail.code)
    # The library's own sentences, such as "This field is required.", do not say which field.
    is_ours = field in ("name", "country") and detail.code not in ("required", "null", "invalid")
    if is_ours or field in detail.lower():
        return Refusal(str(detail), detail.code, field=field)
    sentence = gettext("Check “%(field)s”. %(problem)s") % {"field": field, "problem": detail}
    return Refusal(sentence, detail.code, field=field)
