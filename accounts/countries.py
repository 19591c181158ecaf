"""ISO 3166 countries, and Kosovo."""

from functools import cache

from django.core.exceptions import ValidationError
from django.utils.translation import get_language, gettext
from django_countries import countries


def country_names() -> dict[str, str]:
    """Names by code, in the order of the names."""
    return _names_in(get_language())


@cache
def _names_in(language: str) -> dict[str, str]:
    return {country.code: str(country.name) for country in countries}


def clean_country(typed: str) -> str:
    code = typed.strip().upper()
    if not typed.strip().isascii() or code not in country_names():
        raise ValidationError(gettext("Choose a country from the list."), code="unknown_country")
    return code
