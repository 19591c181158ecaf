from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe


def public_page(template: str, **context: Any) -> Callable[[HttpRequest], HttpResponse]:
    """A page that is the same for everyone: its template never sees the request."""

    @require_safe
    @cache_control(public=True, no_cache=True)
    @conditional_page
    def view(request: HttpRequest) -> HttpResponse:
        # A link's preview needs whole addresses.
        origin = f"{request.scheme}://{request.get_host()}"
        return HttpResponse(render_to_string(template, {**context, "origin": origin}))

    # The service worker keeps a copy of every such page.
    view.is_public = True  # type: ignore[attr-defined]
    return view
