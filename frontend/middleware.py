from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

# These matter only to documents and workers, or to files that can change.
NEEDLESS = [
    "Access-Control-Allow-Origin",
    "Content-Security-Policy",
    "Cross-Origin-Opener-Policy",
    "ETag",
    "Last-Modified",
    "Referrer-Policy",
    "X-Request-ID",
]


def trim_static_headers(respond: Handler) -> Handler:
    """A game page has some fifty small files, whose headers would weigh as much as they do."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        path = request.path
        is_part = path.endswith((".css", ".js")) and not path.endswith("worker.js")
        if is_part and path.startswith(settings.STATIC_URL) and response.status_code == 200:
            for name in NEEDLESS:
                del response[name]
            # Modules are always read as UTF-8, and the rest as their page is.
            response["Content-Type"] = response["Content-Type"].partition(";")[0]
        return response

    return handle
