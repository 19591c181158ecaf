import pytest
from django.db import transaction

from accounts.models import Player
from accounts.owner import owner_name
from tests.accounts.every_route import requests_for, send
from tests.accounts.lived_in import play_everything
from tests.games.saves.saving import log, put


def cookie(device, name):
    return device.client.cookies[name].value if name in device.client.cookies else ""


def test_the_cookie_names_an_account_and_goes_with_its_session(guest, phone, ada):
    assert (cookie(guest, "owner"), cookie(phone, "owner")) == ("", owner_name(ada))

    phone.client.session.flush()
    phone.get("me/")

    assert (cookie(phone, "owner"), cookie(phone, "forget")) == ("", "")


def test_every_device_is_told_to_forget_a_deleted_account(phone, ada):
    name = owner_name(ada)

    ada.delete()
    phone.get("me/")

    assert (cookie(phone, "owner"), cookie(phone, "forget")) == ("", name)


def test_a_page_that_missed_a_sign_out_saves_nothing_for_the_next_person(visit, ada):
    stale = visit(HTTP_X_OWNER=owner_name(ada))
    stale.client.cookies["csrftoken"] = "a" * 32

    answer = put(stale, 0, log(0))

    assert (answer.status_code, answer.json()["code"]) == (403, "owner")
    assert not Player.objects.exists()


def test_a_request_for_the_present_owner_goes_through(visit, ada):
    assert put(visit(HTTP_X_OWNER="guest"), 0, log()).status_code == 200
    assert put(visit(ada, HTTP_X_OWNER=owner_name(ada)), 0, log()).status_code == 200


def test_no_request_of_a_signed_in_page_makes_it_a_guests(visit, ada, settings):
    settings.RATE_LIMITS = False
    page = visit(ada, HTTP_X_OWNER=owner_name(ada))

    for route, _, request in requests_for(play_everything(page)):
        with transaction.atomic():
            send(page, *request)
            transaction.set_rollback(True)
        assert cookie(page, "owner") == owner_name(ada), route


def test_a_public_page_stays_the_same_for_everyone(phone):
    del phone.client.cookies["owner"]

    answer = phone.client.get("/")

    assert not answer.cookies
    assert "Cookie" not in answer.headers.get("Vary", "")


@pytest.mark.parametrize("address", ["/api/v1/countries/", "/api/v1/none/", "/accounts/email/"])
def test_no_cache_keeps_an_answer_that_depends_on_the_session(visit, ada, address):
    page = visit(ada, HTTP_X_OWNER=owner_name(ada))
    del page.client.cookies["owner"]

    answer = page.client.get(address)

    assert "owner" in answer.cookies
    assert answer["Cache-Control"] == "no-store, private"
