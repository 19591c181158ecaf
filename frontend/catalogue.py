"""The site's scripts in other languages: the same code, with translations for its messages.

So a page loads only the messages of the modules that it runs, and loads them in one language.
"""

import gettext
import json
import re
from ast import literal_eval
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.utils.translation import get_language, to_locale

from frontend.modules import code_of

DOMAIN = "djangojs"
# Parts a context from its message, as in gettext's own files.
CONTEXT_END = "\x04"
# In every language's plural rule, only the last two digits decide from 100 on.
COUNTS = range(200)
# Clocks and board sizes have these digits in every language, so other figures must match.
INTL_TAGS = {"ar": "ar-u-nu-latn"}

STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
CALL = re.compile(rf"\b([np]?)gettext\({STRING}(?:,{STRING})?")
# In lib/messages.js.
ENGLISH = 'LOCALE={language:"en-GB",forms:""}'


@dataclass(frozen=True)
class Message:
    key: str
    plural: str | None = None


def messages_in(name: str) -> list[Message]:
    """The messages in one module's own calls."""
    return [_message_of(call) for call in CALL.finditer(code_of(name))]


def _message_of(call: re.Match[str]) -> Message:
    kind, *literals = call.groups()
    texts = [literal_eval(literal) for literal in literals if literal]
    return Message(CONTEXT_END.join(texts)) if kind == "p" else Message(*texts)


def language_folder() -> str:
    """Where the active language's static files are, within the release's. English has none."""
    language = get_language()
    return f"{language}/" if language and _catalogue(language, settings.LOCALE_PATHS[0]) else ""


def translated(name: str, language: str) -> str | None:
    """A module in a language, or None if it is the same as in English."""
    catalogue = _catalogue(language, settings.LOCALE_PATHS[0])
    if not catalogue:
        return None
    forms = [catalogue.plural(count) for count in COUNTS]  # type: ignore[attr-defined]
    count_of_each_form = [forms.index(form) for form in range(max(forms) + 1)]

    def translate(call: re.Match[str]) -> str:
        message = _message_of(call)
        if message.plural:
            texts = [catalogue.ngettext(message.key, message.plural, n) for n in count_of_each_form]
            return f'ngettext({_literal(texts)},""'
        text = _literal(catalogue.gettext(message.key).rpartition(CONTEXT_END)[2])
        return f'pgettext("",{text}' if call[1] else f"gettext({text}"

    locale = {"language": INTL_TAGS.get(language, language), "forms": "".join(map(str, forms))}
    english = code_of(name)
    code = CALL.sub(translate, english).replace(ENGLISH, f"LOCALE={_literal(locale)}")
    return None if code == english else code


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@cache
def _catalogue(language: str, folder: str) -> gettext.GNUTranslations | None:
    # Not Django's, which would add the admin's messages and hides the plural rule.
    found = gettext.translation(DOMAIN, folder, [to_locale(language)], fallback=True)
    return found if isinstance(found, gettext.GNUTranslations) else None
