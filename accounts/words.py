from django.utils.translation import get_language


def sentence_case(text: str) -> str:
    """allauth's English is in Title Case. Other languages keep the capitals that they have."""
    return text.capitalize() if get_language() in ("en", "en-gb") else str(text)
