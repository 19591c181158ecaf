import pytest
from allauth.mfa.totp.internal.auth import (
    format_hotp_value,
    hotp_value,
    yield_hotp_counters_from_time,
)
from django.core import mail

from accounts.models import User
from tests.accounts.forms import PASSWORD, mailed_link, me, sign_in, sign_up, submit


def test_a_sign_up_needs_no_verification_to_play(guest):
    assert sign_up(guest, " Zoë  K ", country="XK").url == "/profile/"
    assert me(guest) | {"player": None} == {
        "player": None,
        "registered": True,
        "name": "Zoë K",
        "country": "XK",
        "name_fixed_until": None,
    }
    assert guest.play().read()["status"] == "verified"


@pytest.mark.parametrize(
    ("field", "value"),
    [("username", "A"), ("email", "ADA@example.com"), ("password1", "12345"), ("country", "ZZ")],
)
def test_a_bad_sign_up_names_its_field(ada, guest, field, value):
    answer = sign_up(guest, "Bob", **{"email": "bob@example.com", field: value})
    assert list(answer.context["form"].errors) == [field]
    assert User.objects.count() == 1


def test_the_form_offers_the_name_and_country_that_the_guest_used(guest):
    guest.play(name="Passer-by", country="NO")
    form = guest.client.get("/accounts/signup/").context["form"]
    assert (form["username"].value(), form["country"].value()) == ("Passer-by", "NO")


def test_a_name_taken_between_the_check_and_the_save(guest, monkeypatch):
    monkeypatch.setattr(
        "accounts.adapter.check_name_free", lambda name: User.objects.create(username=name)
    )
    assert "registered just now" in guest.client.get(sign_up(guest).url).text


@pytest.mark.parametrize("login", ["Éva", "éVA", " E\u0301va ", "Ｅ\u0301ｖａ", "EVA@Example.com "])
def test_sign_in_by_name_or_email_however_it_is_typed(guest, stranger, login):
    sign_up(guest, "Éva", "eva@example.com")
    sign_in(stranger, login)
    assert me(stranger)["player"] == me(guest)["player"]


def test_wrong_passwords_lock_one_account_for_five_minutes(ada, guest, stranger, visit, clock):
    for spelling in ["Ada", "ADA", "Ａda", "A\u200bda", "ada"]:
        assert "do not match" in sign_in(guest, spelling, "wrong").text
    assert "Too many failed attempts" in sign_in(guest).text
    assert not me(guest)["registered"]

    sign_up(stranger, "Bob", "bob@example.com")
    assert sign_in(visit(), "Bob").status_code == 302
    clock.advance(minutes=6)
    assert sign_in(guest).status_code == 302


def test_the_admin_has_no_sign_in_form_of_its_own(ada, guest):
    User.objects.create_superuser("Root", password=PASSWORD)
    assert guest.client.get("/admin/", follow=True).request["PATH_INFO"] == "/accounts/login/"
    submit(guest, "/admin/login/", username="Root", password=PASSWORD)
    assert not me(guest)["registered"]
    assert ada.client.get("/admin/login/").status_code == 403

    User.objects.filter(username="Ada").update(is_staff=True)
    submit(ada, "/admin/login/", username="Root", password=PASSWORD)
    assert me(ada)["name"] == "Ada"

    sign_in(guest, "Root")
    assert guest.client.get("/admin/").status_code == 200
    assert guest.client.get("/admin/account/emailaddress/").status_code == 404


def turn_on_two_factor(ada, clock):
    """Gives a function that reads the present code."""

    def code():
        return format_hotp_value(hotp_value(secret, next(yield_hotp_counters_from_time())))

    submit(ada, mailed_link())
    submit(ada, "/accounts/reauthenticate/", password=PASSWORD)
    secret = ada.client.get("/accounts/2fa/totp/activate/").context["form"].secret
    submit(ada, "/accounts/2fa/totp/activate/", code=code())
    clock.advance(minutes=2)
    return code


def test_two_factor_sign_in(ada, guest, clock):
    code = turn_on_two_factor(ada, clock)
    assert sign_in(guest).url == "/accounts/2fa/authenticate/"
    submit(guest, "/accounts/2fa/authenticate/", code="wrong")
    assert not me(guest)["registered"]
    submit(guest, "/accounts/2fa/authenticate/", code=code())
    assert me(guest)["name"] == "Ada"


def test_signing_out_other_devices(ada, guest):
    sign_in(guest)
    submit(ada, "/accounts/sessions/")
    assert me(ada)["registered"]
    assert not me(guest)["registered"]
    assert guest.client.cookies["owner"].value == ""


def test_a_new_password_signs_out_other_devices(ada, guest, stranger):
    sign_in(guest)
    new = "brass valve 77"
    submit(ada, "/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)
    assert me(ada)["registered"]
    assert not me(guest)["registered"]
    assert mail.outbox[-1].to == ["ada@example.com"]

    assert sign_in(stranger).status_code == 200
    assert sign_in(stranger, password=new).status_code == 302
    submit(stranger, "/accounts/sessions/")
    assert not me(ada)["registered"]


def test_a_new_email_counts_once_it_is_verified(ada):
    submit(ada, mailed_link())
    submit(ada, "/accounts/reauthenticate/", password=PASSWORD)
    submit(ada, "/accounts/email/", email="new@example.com", action_add="")
    assert User.objects.get().email == "ada@example.com"
    submit(ada, mailed_link())
    assert User.objects.get().email == "new@example.com"


def test_changing_the_email_with_two_factor_sign_in(ada, clock):
    turn_on_two_factor(ada, clock)
    clock.advance(hours=1)
    asked = submit(ada, "/accounts/email/", email="new@example.com", action_add="")
    assert "reauthenticate" in asked.url
    submit(ada, "/accounts/reauthenticate/", password=PASSWORD)
    submit(ada, "/accounts/email/", email="new@example.com", action_add="")
    assert User.objects.get().email == "ada@example.com"
    submit(ada, mailed_link())
    assert User.objects.get().email == "new@example.com"
    assert mail.outbox[-1].to == ["ada@example.com"]


def test_an_address_that_an_account_is_changing_to_holds_and_opens_nothing(ada, guest, clock):
    turn_on_two_factor(ada, clock)
    submit(ada, "/accounts/email/", email="bob@example.com", action_add="")
    assert mail.outbox.pop().to == ["bob@example.com"]
    mail.outbox.clear()
    submit(guest, "/accounts/password/reset/", email="bob@example.com")
    assert mail.outbox == []
    assert "email" in sign_up(guest, "Bob", "ada@example.com").context["form"].errors
    assert sign_up(guest, "Bob", "bob@example.com").status_code == 302


def test_changing_the_country(ada):
    submit(ada, "/accounts/", country="NO")
    submit(ada, "/accounts/", country="Atlantis")
    assert me(ada)["country"] == "NO"
