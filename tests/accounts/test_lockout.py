"""Whatever a stranger uses up, the owner has a way in, and guessing stays slow."""

import pytest
from django.core import mail

from tests.accounts.forms import PASSWORD, mailed_link, me, sign_in, sign_up, submit

REFUSED = "reset your password: the link in that mail lets you in"
NEW_PASSWORD = "brass valve 77"


def guess(visitor, login="Ada", times=5):
    for _ in range(times):
        assert "do not match" in sign_in(visitor, login, "wrong").text
        # allauth tells one attempt from another by its time.
        visitor.clock.advance(1)
    assert REFUSED in sign_in(visitor, login).text


@pytest.fixture
def all_used_up(ada, stranger, visit, settings):
    """Every count that others share with Ada, at her own address and from everywhere."""
    small = {"wrong_at_address": "12/5m/ip", "more_reset_mails": "4/5m/key,2/m/ip"}
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | small
    for login in ("Ada", "ada@example.com"):
        for visitor in [stranger, *(visit(REMOTE_ADDR=f"192.0.2.{n}") for n in range(3))]:
            guess(visitor, login)
    guess(stranger, "Nobody", times=2)
    sign_up(visit(), "Eve", "eve@example.com")
    for _ in range(25):
        submit(stranger, "/accounts/password/reset/", email="eve@example.com")
        submit(stranger, "/accounts/password/reset/key/1-wrong/")


def test_wrong_passwords_elsewhere_do_not_touch_a_new_browser(ada, guest, visit):
    guess(visit(REMOTE_ADDR="192.0.2.1"))
    assert sign_in(guest).status_code == 302


def test_guessing_from_many_addresses_is_capped(all_used_up, visit):
    assert REFUSED in sign_in(visit(REMOTE_ADDR="192.0.2.99")).text


@pytest.mark.parametrize("login", ["ada", "Ada@example.com"])
def test_a_browser_that_has_signed_in_before_has_its_own_count(all_used_up, ada, login):
    assert submit(ada, "/accounts/reauthenticate/", password=PASSWORD).status_code == 302
    submit(ada, "/accounts/logout/")
    assert sign_in(ada, login).status_code == 302
    submit(ada, "/accounts/logout/")
    guess(ada, login)


def test_a_reset_by_mail_always_gets_in(all_used_up, guest):
    assert REFUSED in sign_in(guest).text
    submit(guest, "/accounts/password/reset/", email="ada@example.com")
    form = guest.client.get(mailed_link()).url
    submit(guest, form, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    sign_in(guest, password=NEW_PASSWORD)
    assert me(guest)["name"] == "Ada"


def test_a_stranger_who_uses_up_the_reset_mails_has_sent_the_owner_a_link(ada, guest, stranger):
    mail.outbox.clear()
    for visitor in [*[stranger] * 8, guest]:
        answer = submit(visitor, "/accounts/password/reset/", email="ada@example.com")
    assert len(mail.outbox) == 5
    assert "A link from an earlier mail works too" in guest.client.get(answer.url).text
    assert "Choose a new password" in guest.client.get(mailed_link(), follow=True).text


def test_being_known_to_one_account_gives_no_guesses_at_another(ada, guest, stranger):
    guess(guest)
    sign_up(stranger, "Eve", "eve@example.com")
    submit(stranger, "/accounts/logout/")
    assert REFUSED in sign_in(stranger).text


def test_a_new_password_makes_other_browsers_strangers(ada, guest, stranger):
    sign_in(guest)
    submit(guest, "/accounts/logout/")
    new = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    submit(ada, "/accounts/password/change/", oldpassword=PASSWORD, **new)
    submit(ada, "/accounts/logout/")
    guess(stranger)
    assert REFUSED in sign_in(guest, password=NEW_PASSWORD).text
    assert sign_in(ada, password=NEW_PASSWORD).status_code == 302
