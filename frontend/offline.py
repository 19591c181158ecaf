"""What lets the site install as an app and open with no network."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import get_resolver
from django.urls.resolvers import RoutePattern
from django.utils import translation
from django.utils.translation import gettext, gettext_noop
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from config.languages import prefix_of
from frontend.release import RELEASE, STATIC_FOLDER

# Every game's replay is shown by the same page, so one copy stands for them all.
VIEWER = "/runs/link/"
# The only data that is kept: the same for everyone, and through a release.
LISTS = ["/api/v1/countries/", "/journey/levels.json"]
GAMES = {
    gettext_noop("Pipes"): "/pipes/",
    gettext_noop("Pipe Rush"): "/rush/",
    gettext_noop("Pipe Connect"): "/connect/",
    gettext_noop("Daily"): "/daily/",
}
ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")]


def offline_pages() -> list[str]:
    """The address of each `public_page` that takes no argument. No other page is ever cached."""
    fixed = [
        f"/{route.pattern}"
        for route in get_resolver("frontend.urls").url_patterns
        if hasattr(route.callback, "is_public")
        if isinstance(route.pattern, RoutePattern) and not route.pattern.converters
    ]
    return [*fixed, VIEWER]


def offline_files() -> list[str]:
    """The site's scripts, styles, fonts and drawings, but no flags: tables need a network."""
    names = [
        path.relative_to(STATIC_FOLDER).as_posix()
        for path in STATIC_FOLDER.rglob("*")
        if path.suffix in (".css", ".js", ".svg", ".woff2")
    ]
    return [static(name) for name in sorted(names) if not name.startswith("vendor/flag-icons/")]


@require_safe
@cache_control(public=True, no_cache=True)
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker serves only the addresses under its own."""
    if settings.DEBUG:
        # Files change under one release name while they are being edited.
        return _script("skipWaiting(); onactivate = () => registration.unregister();")
    language = translation.get_language() or settings.LANGUAGE_CODE
    prefix = "" if language == settings.LANGUAGE_CODE else f"/{prefix_of(language)}"
    release = {
        "name": RELEASE + prefix,
        "language": language,
        "prefix": prefix,
        "folder": settings.STATIC_URL,
        "files": offline_files(),
        "pages": [prefix + page for page in offline_pages()],
        "viewer": VIEWER,
        "lists": LISTS,
    }
    worker = json.dumps(static("offline/worker.js"))
    return _script(f"self.release = {json.dumps(release)};\nimportScripts({worker});")


def _script(text: str) -> HttpResponse:
    return HttpResponse(text, content_type="text/javascript; charset=utf-8")


@require_safe
@cache_control(public=True, no_cache=True)
@conditional_page
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    app = {
        "id": "/",
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "lang": translation.get_language(),
        "dir": "rtl" if translation.get_language_bidi() else "ltr",
        "description": gettext("Pipe games that play with or without a network."),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#1d2c3c",
        "theme_color": "#12283f",
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [
            {"name": translation.gettext(name), "url": url} for name, url in GAMES.items()
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")
