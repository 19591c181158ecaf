"""A request that left with the old session key arrives after a sign-in has replaced it."""

from copy import deepcopy

import pytest
from django.core.cache import cache

from config.sessions import REPLACED_SECONDS
from tests.accounts.forms import PASSWORD, me, sign_in, sign_up, submit

MOVES = {"from": 0, "moves": [[0, "cw", 0]]}


def with_cookies_of(visitor, late):
    late.client.cookies = deepcopy(visitor.client.cookies)
    return late


def as_it_is_now(visitor, visit):
    owner = visitor.client.cookies.get("owner")
    return with_cookies_of(visitor, visit(HTTP_X_OWNER=owner.value if owner else "guest"))


def assert_turned_away(answer):
    assert (answer.status_code, answer.json().get("code")) == (403, "owner")
    assert not answer.cookies


def test_a_guests_late_requests_cost_neither_the_sign_in_nor_the_game(guest, visit):
    path = f"runs/{guest.start('pipes').id}/moves/"
    late = as_it_is_now(guest, visit)
    sign_up(guest)

    assert_turned_away(late.post(path, MOVES))
    assert_turned_away(late.get("me/"))
    assert_turned_away(late.post("runs/", {"game": "rush", "mode": "classic"}))
    assert as_it_is_now(guest, visit).post(path, MOVES).json()["count"] == 1


def test_a_web_process_with_a_cache_of_its_own_knows_of_the_sign_in(guest, visit):
    guest.start()
    late = as_it_is_now(guest, visit)
    sign_up(guest)
    cache.clear()

    assert_turned_away(late.get("me/"))


@pytest.mark.parametrize("address", ["/accounts/", "/accounts/login/", "/api/v1/me/"])
def test_a_page_that_opens_meanwhile_leaves_the_new_cookies_alone(guest, visit, address):
    guest.start()
    late = with_cookies_of(guest, visit())
    sign_up(guest)

    answer = late.client.get(address)

    assert answer.status_code < 400
    assert not answer.cookies


def test_a_browser_that_never_got_the_new_key_can_sign_in_at_once(guest, visit):
    guest.start()
    late = with_cookies_of(guest, visit())
    sign_up(guest)

    sign_in(late)

    assert me(late)["registered"]


def test_a_change_of_password_signs_out_only_the_other_devices(guest, visit):
    sign_up(guest)
    late, elsewhere = as_it_is_now(guest, visit), visit()
    sign_in(elsewhere)
    elsewhere = as_it_is_now(elsewhere, visit)
    new = dict.fromkeys(["password1", "password2"], "brass valve 77")
    submit(guest, "/accounts/password/change/", oldpassword=PASSWORD, **new)

    assert_turned_away(late.get("saves/"))
    assert me(guest)["registered"]
    assert elsewhere.get("saves/").cookies["owner"].value == ""


@pytest.mark.parametrize(("seconds", "status"), [(-1, 403), (1, 200)])
def test_a_browser_that_never_got_the_new_key_is_soon_a_guest(guest, visit, clock, seconds, status):
    guest.start()
    late = as_it_is_now(guest, visit)
    sign_up(guest)

    clock.advance(seconds=REPLACED_SECONDS + seconds)

    assert late.get("me/").status_code == status
