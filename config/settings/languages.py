"""The site's languages. One is offered once its compiled catalogues are there."""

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


USE_I18N = True
LANGUAGE_CODE = "en-gb"
LANGUAGES = [
    (LANGUAGE_CODE, "English"),
    *((code, name) for code, name in TRANSLATED_LANGUAGES.items() if _is_compiled(code)),
]
LANGUAGE_COOKIE_NAME = "language"
LOCALE_PATHS = [str(_FOLDER)]
