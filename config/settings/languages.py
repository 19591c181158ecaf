"""The site's languages. One is offered once its compiled catalogues are there."""

from importlib.util import find_spec
from pathlib import Path

from django.utils.translation import to_locale

_FOLDER = Path(__file__).parents[2] / "frontend" / "locale"

# Django's code, and the language's own name. Some libraries have Korean only as ko_KR.
TRANSLATED_LANGUAGES = {
    "es": "Español",
    "pt-br": "Português (Brasil)",
    "de": "Deutsch",
    "fr": "Français",
    "ru": "Русский",
    "ja": "日本語",
    "ko-kr": "한국어",
    "zh-hans": "简体中文",
    "ar": "العربية",
}
# What stands in an address, where that is not the code.
LANGUAGE_PREFIXES = {"en-gb": "en", "ko-kr": "ko"}


def _is_compiled(code: str) -> bool:
    folder = _FOLDER / to_locale(LANGUAGE_PREFIXES.get(code, code)) / "LC_MESSAGES"
    return (folder / "django.mo").exists() and (folder / "djangojs.mo").exists()


def _catalogues_of(library: str) -> str:
    spec = find_spec(library)
    assert spec
    assert spec.origin
    return str(Path(spec.origin).with_name("locale"))


USE_I18N = True
LANGUAGE_CODE = "en-gb"
LANGUAGES = [
    (LANGUAGE_CODE, "English"),
    *((code, name) for code, name in TRANSLATED_LANGUAGES.items() if _is_compiled(code)),
]
LANGUAGE_COOKIE_NAME = "language"
# The two libraries are not installed as apps, so Django would not find their translations.
LOCALE_PATHS = [
    str(_FOLDER),
    *(_catalogues_of(library) for library in ("django_countries", "rest_framework")),
]
