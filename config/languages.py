"""Which language a request is answered in. See docs/languages.md.

Django's own middleware would need every route under `i18n_patterns`, and has no address that
leads each reader to their own language, as a shared link must.
"""

import re
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from config.middleware import Handler

# lib/dom.js and offline/worker.js have the same pattern.
PREFIX = re.compile(r"/([a-z]{2}(?:-[a-z]+)?)(?=/|$)", re.IGNORECASE)
# These take no prefix: the API, the desk, files, and the way back from a sign-in provider.
NOT_A_PAGE = re.compile(r"/(api|admin)(/|$)|.*(\.\w+|/callback/)$")


def prefix_of(language: str) -> str:
    """As in `/de/rush/`, without the slashes."""
    return str(settings.LANGUAGE_PREFIXES.get(language, language))


def offered(tag: str | None) -> str | None:
    """The site's language for a tag such as de-AT. It has only one form of each."""
    start = (tag or "").lower().partition("-")[0]
    return next((code for code, _ in settings.LANGUAGES if code.partition("-")[0] == start), None)


def split_prefix(path: str) -> tuple[str | None, str]:
    """The language that a path names, if any, and the page's own path."""
    if (prefix := PREFIX.match(path)) and (language := offered(prefix[1])):
        page = path[prefix.end() :] or "/"
        if not NOT_A_PAGE.match(page):
            return language, page
    return None, path


def choose_language(respond: Handler) -> Handler:
    def answer_in(language: str, request: HttpRequest) -> HttpResponseBase:
        with translation.override(language):
            response = respond(request)
        response["Content-Language"] = language
        return response

    def answer_at_prefix(language: str, page: str, request: HttpRequest) -> HttpResponseBase:
        if request.path_info != f"/{prefix_of(language)}{page}" and _only_reads(request):
            return _lead_to(language, request)
        # allauth compares the whole path with its own routes.
        request.path = request.path.removesuffix(request.path_info) + page
        request.path_info = page
        response = answer_in(language, request)
        onward = response.get("Location", "")
        if onward.startswith("/") and _is_bare_page(urlsplit(onward).path):
            response["Location"] = f"/{prefix_of(language)}{onward}"
        return response

    def answer_at_bare_page(request: HttpRequest) -> HttpResponseBase:
        last = _of_last_page(request)
        chosen = offered(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME))
        language = last or chosen or _of_browser(request)
        if (last or language != settings.LANGUAGE_CODE) and _only_reads(request):
            return _lead_to(language, request)
        # It need not vary by cookie: a cache asks before each use, and is then led elsewhere.
        return _varying(answer_in(language, request))

    def handle(request: HttpRequest) -> HttpResponseBase:
        language, path = split_prefix(request.path_info)
        if language:
            return answer_at_prefix(language, path, request)
        if _is_bare_page(path):
            return answer_at_bare_page(request)
        if path.startswith("/admin"):
            return answer_in(settings.LANGUAGE_CODE, request)
        # Sockets and files are asked for without headers of the page's choosing.
        named = offered(request.GET.get("language"))
        if path.startswith("/api/"):
            return _varying(answer_in(named or _of_browser(request), request))
        return answer_in(named or settings.LANGUAGE_CODE, request)

    return handle


def _is_bare_page(path: str) -> bool:
    return not NOT_A_PAGE.match(path) and not split_prefix(path)[0]


def _only_reads(request: HttpRequest) -> bool:
    return request.method in ("GET", "HEAD")


def _of_last_page(request: HttpRequest) -> str | None:
    """So a link, a form or a script need not know the language to stay in it."""
    own = f"{request.scheme}://{request.get_host()}/"
    last = request.headers.get("Referer", "")
    return split_prefix(urlsplit(last).path)[0] if last.startswith(own) else None


def _of_browser(request: HttpRequest) -> str:
    wishes = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    languages = (offered(tag) for tag, weight in wishes if weight)
    return next(filter(None, languages), settings.LANGUAGE_CODE)


def _lead_to(language: str, request: HttpRequest) -> HttpResponseBase:
    path, mark, query = request.get_full_path().partition("?")
    response = HttpResponseRedirect(f"/{prefix_of(language)}{split_prefix(path)[1]}{mark}{query}")
    add_never_cache_headers(response)
    return response


def _varying(response: HttpResponseBase) -> HttpResponseBase:
    patch_vary_headers(response, ["Accept-Language"])
    return response
