"""What can be wrong with a catalogue."""

import gettext
import re
from collections import Counter

import polib

GAP = re.compile(r"%\(\w+\)[sdg]|\{\w+\}")
TAG = re.compile(r"</?\w[^>]*>")
COUNT_GAPS = {"{count}", "%(count)s", "%(count)d"}
# Templates do not escape a translation, and Python reads every % in one.
SPECIAL = {"django": '%{}<>"&', "djangojs": "{}"}


def key_of(entry):
    return entry.msgctxt or None, entry.msgid, entry.msgid_plural or ""


def texts_of(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def counts_by_form(catalogue):
    """How many counts below 200 take each plural form."""
    rule = gettext.c2py(re.search("plural=([^;]+)", catalogue.metadata["Plural-Forms"])[1])
    return Counter(map(rule, range(200)))


def faults_of_entry(entry, domain, counts):
    english, texts = entry.msgid_plural or entry.msgid, texts_of(entry)
    if not all(texts) or entry.fuzzy:
        return ["fuzzy" if entry.fuzzy else "missing"]
    if entry.msgid_plural and len(texts) != len(counts):
        return [f"needs {len(counts)} plural forms"]
    faults = []
    for form, text in enumerate(texts):
        wanted, given = set(GAP.findall(english)), set(GAP.findall(text))
        # A form that only one count takes may say it in a word.
        spared = COUNT_GAPS if entry.msgid_plural and counts[form] == 1 else set()
        if wrong := (given - wanted) | (wanted - given - spared):
            faults.append(f"mismatched gaps: {' '.join(sorted(wrong))}")
        if sorted(TAG.findall(text)) != sorted(TAG.findall(english)):
            faults.append("mismatched tags")
        if stray := (_letters(text) - _letters(english)) & set(SPECIAL[domain]):
            faults.append(f"stray {' '.join(sorted(stray))}")
    return faults


def _letters(text):
    return set(GAP.sub("", TAG.sub("", text)).replace("%%", ""))


def faults_of(path, messages):
    """Of a .po file and the .mo beside it, which must hold all these messages."""
    catalogue = polib.pofile(str(path))
    entries = {key_of(entry): entry for entry in catalogue if not entry.obsolete}
    counts, faults = counts_by_form(catalogue), []
    for message in messages:
        entry = entries.get(key_of(message))
        found = faults_of_entry(entry, path.stem, counts) if entry else ["missing"]
        faults += [f"{message.msgid}: {fault}" for fault in found]
    compiled = path.with_suffix(".mo")
    wanted = _contents(catalogue, catalogue.translated_entries())
    if not compiled.exists() or _contents(found := polib.mofile(str(compiled)), found) != wanted:
        faults.append(f"{compiled.name} is stale")
    return faults


def _contents(catalogue, entries):
    return catalogue.metadata.get("Plural-Forms"), {key_of(e): texts_of(e) for e in entries}
