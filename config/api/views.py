from functools import cache
from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from config.api.limits import GENERAL
from config.api.seats import offer_seat


class ApiView(APIView):
    """The base of every API view. No cache keeps an answer unless the view says that it may."""

    rate_limit = GENERAL

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        # After the view, which may have made the player.
        if settings.RATE_LIMITS and request.session.accessed:
            offer_seat(request._request)
        response.setdefault("Cache-Control", "no-store, private")
        return super().finalize_response(request, response, *args, **kwargs)


def validated(shape: type[Serializer[Any]], data: object) -> dict[str, Any]:
    """The clean form of some input. Anything else is answered with a 400."""
    return dict(_serializer(shape).run_validation(data))


def represented(shape: type[Serializer[Any]], value: object, **context: bool) -> dict[str, Any]:
    return _serializer(shape, **context).to_representation(value)


@cache
def _serializer(shape: type[Serializer[Any]], **context: bool) -> Serializer[Any]:
    """Making one copies all its fields, which takes longer than using it. It holds no data."""
    return shape(context=context)
