import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import brotli
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe
from django.views.decorators.vary import vary_on_headers

INDENT = re.compile(r"\n[\n ]+")


def origin_of(request: HttpRequest) -> str:
    """A link's preview needs whole addresses."""
    return f"{request.scheme}://{request.get_host()}"


def takes_brotli(request: HttpRequest) -> bool:
    return "br" in request.headers.get("Accept-Encoding", "").replace(" ", "").split(",")


def public_page(
    template: str, *, previewing: Callable[[HttpRequest], object] | None = None, **context: Any
) -> Callable[[HttpRequest], HttpResponse]:
    """A page that is the same for everyone: its template never sees the request.

    `previewing` says from the address how its link unfolds.
    """

    @require_safe
    @cache_control(public=True, no_cache=True)
    @vary_on_headers("Accept-Encoding")
    @conditional_page
    def view(request: HttpRequest) -> HttpResponse:
        preview = previewing and previewing(request)
        link = {"origin": origin_of(request), "preview": preview}
        page = INDENT.sub("\n", render_to_string(template, context | link))
        # One run's page is read too seldom to repay the time.
        if preview or not takes_brotli(request):
            return HttpResponse(page)
        return HttpResponse(_compress(page), headers={"Content-Encoding": "br"})

    # The service worker keeps a copy of every such page.
    view.is_public = True  # type: ignore[attr-defined]
    return view


@lru_cache(maxsize=512)
def _compress(page: str) -> bytes:
    """Smaller than by gzip, but slow. A public page holds no secret for its size to tell."""
    return bytes(brotli.compress(page.encode(), brotli.MODE_TEXT))
