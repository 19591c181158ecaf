"""ISO 3166 countries, and Kosovo."""

import unicodedata
from functools import cache

from django.core.exceptions import ValidationError
from django.utils.translation import get_language, gettext
from django_countries import countries


def country_names() -> dict[str, str]:
    """Names by code, in the order of the names."""
    return _names_in(get_language())


@cache
def _names_in(language: str) -> dict[str, str]:
    names = {country.code: str(country.name) for country in countries}
    return dict(sorted(names.items(), key=lambda country: _without_accents(country[1])))


def _without_accents(name: str) -> str:
    """The library's own order drops every letter that is not Latin."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def clean_country(typed: str) -> str:
    code = typed.strip().upper()
    if not typed.strip().isascii() or code not in country_names():
        raise ValidationError(gettext("Choose a country from the list."), code="unknown_country")
    return code
