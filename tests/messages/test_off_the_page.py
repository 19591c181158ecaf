"""Text that the browser's tour does not see: mails, the installed app and a moderator's notices."""

import re

import pytest
from django.core import mail
from django.test import override_settings
from django.utils.html import strip_tags

from leaderboard.desk.notices import SIGN_NAMES, WORDS, in_words
from tests.accounts.forms import submit
from tests.messages.made_up import CLOSE, OPEN, marking_settings

MARKED = re.compile(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}")
PROPER = re.compile(r"http://\S+|Pipeyard|testserver|UTC")
PASSWORDS = ["copper elbow 42", "brass valve 77"]


@pytest.fixture(autouse=True)
def _marked():
    with override_settings(**marking_settings()):
        yield


def unmarked_in(text):
    assert OPEN in text
    return re.findall("[A-Za-z]+", PROPER.sub("", MARKED.sub(" ", text)))


def test_mails(guest, stranger):
    old, new = PASSWORDS
    submit(guest, "/accounts/signup/", username="Ада", email="a@example.com", password1=old)
    submit(guest, "/accounts/password/change/", oldpassword=old, password1=new, password2=new)
    submit(stranger, "/accounts/password/reset/", email="a@example.com")

    assert len(mail.outbox) == 3
    for sent in mail.outbox:
        for text in (sent.subject, sent.body, strip_tags(sent.alternatives[0][0])):
            assert unmarked_in(text) == []


def test_the_installed_app(client):
    app = client.get("/manifest.webmanifest").json()
    for text in [app["description"], *(shortcut["name"] for shortcut in app["shortcuts"])]:
        assert unmarked_in(text) == []


@pytest.mark.parametrize("code", sorted(WORDS.keys() - {"other"}))
def test_a_notice(code):
    assert unmarked_in(in_words([{"code": code, "signs": [*SIGN_NAMES], "reason": "Бот"}])) == []
