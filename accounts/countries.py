"""ISO 3166 countries, and Kosovo."""

from functools import cache

from django.core.exceptions import ValidationError
from django_countries import countries


@cache
def country_names() -> dict[str, str]:
    """Names by code, in the order of the names."""
    return {country.code: str(country.name) for country in countries}


def clean_country(typed: str) -> str:
    code = typed.strip().upper()
    if not typed.strip().isascii() or code not in country_names():
        raise ValidationError("Choose a country from the list.", code="unknown_country")
    return code
