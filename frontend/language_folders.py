"""Each language has a folder of static files, such as /static/RELEASE/de/.

Modules import each other by relative addresses, so all that a page loads comes from its folder.
"""

from functools import cache

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from config.middleware import Handler
from frontend.catalogue import translated
from frontend.release import STATIC_FOLDER
from frontend.views import takes_brotli

FOR_EVER = f"max-age={WhiteNoiseMiddleware.FOREVER}, public, immutable"


def serve_language_folders(respond: Handler) -> Handler:
    """Answers for a module that has messages, and leaves every other file to WhiteNoise."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(settings.STATIC_URL):
            return respond(request)
        language, _, name = request.path_info.removeprefix(settings.STATIC_URL).partition("/")
        if language not in dict(settings.LANGUAGES):
            return respond(request)
        if settings.DEBUG:
            _modules.cache_clear()
            _versions.cache_clear()
        if name in _modules() and (versions := _versions(name, language, *settings.LOCALE_PATHS)):
            return _answer(request, *versions)
        request.path_info = settings.STATIC_URL + name
        return respond(request)

    return handle


def _answer(request: HttpRequest, plain: bytes, compressed: bytes) -> HttpResponse:
    headers = {
        "Content-Type": "text/javascript; charset=utf-8",
        "Cache-Control": "no-cache" if settings.DEBUG else FOR_EVER,
        "Vary": "Accept-Encoding",
    }
    body = plain
    if takes_brotli(request):
        body, headers["Content-Encoding"] = compressed, "br"
    return HttpResponse(body, headers=headers | {"Content-Length": str(len(body))})


@cache
def _modules() -> set[str]:
    names = (path.relative_to(STATIC_FOLDER).as_posix() for path in STATIC_FOLDER.rglob("*.js"))
    return {name for name in names if not name.startswith("vendor/")}


@cache
def _versions(name: str, language: str, *_catalogues: str) -> tuple[bytes, bytes] | None:
    code = translated(name, language)
    return (code.encode(), brotli.compress(code.encode(), brotli.MODE_TEXT)) if code else None
