from django import template
from django.conf import settings
from django.utils.translation import get_language

from config.languages import prefix_of

register = template.Library()


@register.simple_tag
def language_query() -> str:
    """Asks for a file, such as the manifest, in the page's language."""
    return "" if get_language() == settings.LANGUAGE_CODE else f"?language={get_language()}"


@register.inclusion_tag("parts/language-button.html")
def language_button() -> dict[str, str]:
    """There is none while there is nothing to choose from."""
    prefixes = [prefix_of(code) for code, _ in settings.LANGUAGES]
    return {"languages": " ".join(prefixes) if len(prefixes) > 1 else ""}
