"""The translations that a page's scripts need, in the form that lib/messages.js reads."""

import gettext
import re
from ast import literal_eval
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.translation import get_language, to_locale

from frontend.modules import code_of, with_later_imports

DOMAIN = "djangojs"
# Parts a context from its message, as in gettext's own files.
CONTEXT_END = "\x04"
# In every language's plural rule, only the last two digits decide from 100 on.
COUNTS = range(200)

STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
CALL = re.compile(rf"\b([np]?)gettext\({STRING}(?:,{STRING})?")


@dataclass(frozen=True)
class Message:
    key: str
    plural: str | None = None


def messages_in(name: str) -> list[Message]:
    """The messages in one module's own calls."""
    found = []
    for kind, *literals in CALL.findall(code_of(name)):
        texts = [literal_eval(literal) for literal in literals if literal]
        found.append(Message(CONTEXT_END.join(texts)) if kind == "p" else Message(*texts))
    return found


def catalogue_for(name: str) -> dict[str, Any] | None:
    """For a module and all that it may load. English, which the modules hold, has none."""
    if settings.DEBUG:
        _catalogue.cache_clear()
    return _catalogue(name, get_language(), settings.LOCALE_PATHS[0])


@cache
def _catalogue(name: str, language: str, folder: str) -> dict[str, Any] | None:
    # Not Django's, which would add the admin's messages and hides the plural rule.
    translations = gettext.translation(DOMAIN, folder, [to_locale(language)], fallback=True)
    if not isinstance(translations, gettext.GNUTranslations):
        return None
    forms = [translations.plural(count) for count in COUNTS]  # type: ignore[attr-defined]
    count_of_each_form = [forms.index(form) for form in range(max(forms) + 1)]

    def translate(message: Message) -> str | list[str]:
        if message.plural is None:
            return str(translations.gettext(message.key))
        return [translations.ngettext(message.key, message.plural, n) for n in count_of_each_form]

    used = [message for module in with_later_imports(name) for message in messages_in(module)]
    texts = {message.key: translate(message) for message in used}
    return {
        "language": language,
        "forms": "".join(map(str, forms)),
        "messages": {key: text for key, text in texts.items() if text != key},
    }
