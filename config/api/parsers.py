import json
import math
import re
from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext
from rest_framework.parsers import BaseParser

from config.api.errors import too_large
from config.refusal import Refusal

MAX_DEPTH = 16
# In bytes. A view that takes a whole game names a higher `largest_body`.
LARGEST_BODY = 2**20

# JSON can spell these, but PostgreSQL cannot store the first, nor UTF-8 the others.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


class JSONParser(BaseParser):
    """Lets through only a JSON object that every later step can hold."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        limit = getattr((parser_context or {}).get("view"), "largest_body", LARGEST_BODY)
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise too_large(limit)
        try:
            value = json.loads(body)
        except RecursionError:
            raise _bad_json(gettext("The request's body is nested too deeply.")) from None
        except ValueError:
            raise _bad_json(gettext("The request's body is not valid JSON.")) from None
        return check_contents(value)


def check_contents(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _bad_json(gettext("The request's body must be a JSON object."))
    level: list[object] = [value]
    for _ in range(MAX_DEPTH + 1):
        inner: list[object] = []
        for item in level:
            if type(item) is int:  # Most of any log.
                continue
            if isinstance(item, list):
                inner += item
            elif isinstance(item, dict):
                inner += [*item, *item.values()]
            elif isinstance(item, str) and _UNSTORABLE.search(item):
                raise _bad_json(gettext("The request's body holds a character that is not text."))
            elif isinstance(item, float) and not math.isfinite(item):
                raise _bad_json(gettext("The request's body holds a number that is not finite."))
        level = inner
    if level:
        raise _bad_json(gettext("The request's body is nested too deeply."))
    return value


def _bad_json(sentence: str) -> Refusal:
    return Refusal(sentence, "bad_json")
