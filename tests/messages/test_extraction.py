"""A message that extraction cannot see would stay English in every language."""

import ast
import re

from frontend.catalogue import CALL, CONTEXT_END, messages_in
from frontend.modules import code_of
from frontend.release import STATIC_FOLDER
from tests.config.test_dependencies import PACKAGES
from tests.messages.made_up import extracted
from tests.site import ROOT

MODULES = [
    name
    for path in STATIC_FOLDER.rglob("*.js")
    if not (name := path.relative_to(STATIC_FOLDER).as_posix()).startswith("vendor/")
    if name != "lib/messages.js"
]
REFUSALS = r"(Refusal|ValidationError)$"
LITERALS = {"": 1, "n": 2, "p": 2, "np": 3}


def sources(*patterns):
    return [path for name in PACKAGES for each in patterns for path in (ROOT / name).rglob(each)]


def calls_without_literals(code):
    def is_literal(start):
        call = CALL.match(code, start)
        return call and bool(call[1]) == bool(call[3]) and code[call.end()] in ",)"

    code = re.sub(r"import\{[\w,]*\}", "", code)
    starts = [use.start() for use in re.finditer(r"\b[np]?gettext\b", code)]
    return [code[start : start + 60] for start in starts if not is_literal(start)]


def sentence_in(node):
    match node:
        case ast.Call(args=[first, *_]) if re.search(REFUSALS, ast.unparse(node.func)):
            return first
        case ast.Assign(targets=[ast.Name(id="sentence")]):
            return node.value


def test_every_call_in_a_script_has_its_literals():
    for bad in ["gettext(a)", 'gettext("a"+b)', "gettext(`a`)", 'ngettext("a",b)', "map(gettext)"]:
        assert calls_without_literals(bad)
    assert [call for name in MODULES for call in calls_without_literals(code_of(name))] == []


def test_gettexts_tools_find_the_messages_that_pages_are_given():
    by_tools = {
        (file.removeprefix("frontend/static/"), key, entry.msgid_plural or None)
        for entry in extracted()["djangojs"]
        for key in [CONTEXT_END.join(filter(None, [entry.msgctxt, entry.msgid]))]
        for file, _ in entry.occurrences
    }
    assert by_tools
    assert by_tools == {(name, m.key, m.plural) for name in MODULES for m in messages_in(name)}


def test_every_call_in_python_has_literals_that_are_extracted():
    known = {
        text
        for entry in extracted()["django"]
        for text in (entry.msgctxt, entry.msgid, entry.msgid_plural)
        if text
    }
    assert [
        f"{path}:{call.lineno}"
        for path in sources("*.py")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name)
        if (name := re.fullmatch(r"(n?p?)gettext(_lazy|_noop)?|_", call.func.id))
        if not {getattr(text, "value", 0) for text in call.args[: LITERALS[name[1] or ""]]} <= known
    ] == []


def test_no_refusal_that_a_player_can_meet_is_bare_english():
    of_the_desk = ("desk/rulings.py", "desk/verdicts.py")
    assert [
        f"{path}:{node.lineno}"
        for path in sources("*.py")
        if not path.as_posix().endswith(of_the_desk) and "admin" not in path.parts
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(sentence_in(node), ast.Constant | ast.JoinedStr)
    ] == []


def test_no_template_translates_a_variable():
    variable = re.compile(r"""{% trans(late)? [^"']""")
    assert [path for path in sources("*.html", "*.txt") if variable.search(path.read_text())] == []


def test_every_gap_has_a_name():
    unnamed = re.compile(r"%[sdr]|\{\d*\}")
    texts = [entry.msgid + entry.msgid_plural for each in extracted().values() for entry in each]
    assert [text for text in texts if unnamed.search(text.replace("%%", ""))] == []
