"""What may be a player's name, and when two names are the same."""

import hashlib
import unicodedata

import regex
from disarm import skeleton_key
from django.core.exceptions import ValidationError
from django.utils.translation import gettext

SHORTEST, LONGEST = 2, 20
# One character as a reader sees it can take many code points: a family emoji takes seven.
MAX_CODE_POINTS = 200

# The Braille blank is a symbol to Unicode, but draws nothing. Stored keys depend on this pattern.
_SPACES = regex.compile(r"[\s\u2800]+")
# More such blanks: the half fill space, two of the hieroglyphs, and music's null notehead.
_BLANKS = regex.compile(r"[\u303f\U00013441\U00013442\U0001d159]")
# Controls, the marks that would reverse the text around a name, and what only steers layout:
# annotations, the stand-in for an object, the hieroglyphs' joiners and the Khitan filler.
_CONTROLS = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200b\ufeff"
    r"\ufff9-\ufffc\U00013430-\U00013440\U00016fe4]"
)
# What is sure to be drawn. A lone accent, or a private or unassigned code point, may not be.
_DRAWN = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_STACKED_MARKS = regex.compile(r"\p{M}{8}")


def clean_name(typed: str, longest: int = LONGEST) -> str:
    """The name as it is stored and shown. Raises ValidationError with a sentence for a player."""
    wrong_length = ValidationError(
        gettext("Choose a name of %(shortest)d to %(longest)d characters.")
        % {"shortest": SHORTEST, "longest": longest},
        code="name_length",
    )
    if len(typed) > 10 * MAX_CODE_POINTS:
        raise wrong_length
    name = _tidy_spaces(_CONTROLS.sub("", _tidy_spaces(_BLANKS.sub(" ", typed))))
    name = unicodedata.normalize("NFC", name)
    seen = [each for each in regex.findall(r"\X", _visible_ends(name)) if _INVISIBLE.sub("", each)]
    drawn = [each for each in seen if _DRAWN.search(_INVISIBLE.sub("", each))]
    if len(drawn) < SHORTEST or len(seen) > longest or len(name) > MAX_CODE_POINTS:
        raise wrong_length
    if _STACKED_MARKS.search(_INVISIBLE.sub("", name)):
        raise ValidationError(
            gettext("Choose a name with fewer accents on one letter."), code="name_marks"
        )
    return _visible_ends(name)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible characters.

    It is a digest because folding can make a name many times longer.
    """
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return _digest(folded)


def look_key(name: str) -> str:
    """Equal for all names that `look_alike`, and for a few more. It is for finding them."""
    plain = _tidy_spaces(_INVISIBLE.sub("", name))
    skeleton = skeleton_key(plain, digit_policy="tr39")
    return _digest(skeleton.replace("i", "l").replace("rn", "m") or plain)


def stems_of(name: str) -> str:
    """Each letter that `look_key` takes for an l: "i", "l", or "I" for one that passes for both."""
    stems = []
    for letter in unicodedata.normalize("NFKC", name):
        for shape in regex.findall("[il]", skeleton_key(letter, digit_policy="tr39")):
            stems.append(shape if shape == "i" or letter in "lL" else "I")
    return "".join(stems)


def look_alike(name: str, other: str) -> bool:
    """By Unicode's confusable letters. "KaI" passes for "Kai" and for "Kal", which do differ."""
    pairs = zip(stems_of(name), stems_of(other), strict=False)
    differ = look_key(name) != look_key(other) or any({*pair} == {"i", "l"} for pair in pairs)
    return name_key(name) == name_key(other) or not differ


def _digest(text: str) -> str:
    return hashlib.sha256(_tidy_spaces(text).encode()).hexdigest()[:32]


def _tidy_spaces(text: str) -> str:
    return _SPACES.sub(" ", text).strip()


def _visible_ends(name: str) -> str:
    """Without the characters at either end that show nothing."""
    characters: list[str] = regex.findall(r"\X", name)
    shown = [i for i, each in enumerate(characters) if _INVISIBLE.sub("", each).strip()]
    return "".join(characters[shown[0] : shown[-1] + 1]) if shown else ""
