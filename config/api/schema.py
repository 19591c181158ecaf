"""What the OpenAPI schema says of every route."""

from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.views import SpectacularJSONAPIView

from config.api.limits import RateLimit

ERROR = {
    "type": "object",
    "required": ["error", "code"],
    "properties": {
        "error": {"type": "string", "description": "A sentence for a player."},
        "code": {"type": "string"},
        "field": {"type": "string"},
    },
}


class SchemaView(SpectacularJSONAPIView):
    # The schema is worked out afresh for each request.
    rate_limit = RateLimit("schema", per_session=60, per_address=60)


class GuestSessionScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "config.api.authentication.SessionAuthentication"


def add_errors(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["components"]["schemas"]["Error"] = ERROR
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {"description": "A refusal.", "content": content}
    return result
