"""One client cannot use up the rate limits of the others at its address."""

import pytest

from accounts.models import User
from config.api import seats
from config.api.limits import RateLimit
from games import quota
from games.api import RunsView
from tests.players import STARTS

RUN = "runs/00000000-0000-0000-0000-000000000000"
SMALL = RateLimit("start", per_session=5, per_address=10)


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(RunsView, "rate_limit", SMALL)
    monkeypatch.setattr(seats, "SEATS", 4)


def start(visitor):
    return visitor.post("runs/", STARTS["rush"]).status_code


def flood(visit, minted):
    """Make guests until that is refused, then play as each. Gives the number of starts."""
    before = len(minted)
    while start(guest := visit()) == 201:
        minted.append(guest)
    starts = len(minted) - before
    for guest in minted:
        while start(guest) == 201:
            starts += 1
    return starts


@pytest.mark.parametrize(("path", "allowed"), [("runs/", 2000), (f"{RUN}/reports/", 200)])
def test_a_flood_without_a_real_session_shuts_out_no_player(visit, guest, stranger, path, allowed):
    guest.start()
    member = visit(User.objects.create_user("Ada"))
    for number in range(allowed):
        stranger.client.cookies["sessionid"] = f"{number:032}" if number % 2 else ""
        stranger.post(path)
    stranger.client.cookies["sessionid"] = "a" * 32
    assert stranger.post(path).status_code == 429
    assert {each.post(path).status_code for each in (guest, member) for _ in range(5)} == {400}


@pytest.mark.usefixtures("small")
def test_made_guests_are_bounded_and_shut_out_nobody_who_came_first(visit, guest, clock):
    guest.start()
    minted = []
    for _ in range(3):
        assert flood(visit, minted) <= 2 * SMALL.per_address + seats.SEATS * SMALL.per_seat
        assert start(guest) == 201
        clock.advance(minutes=25)


@pytest.mark.usefixtures("small")
def test_a_seat_outlasts_a_flood_whose_guests_have_grown_old(visit, guest, clock):
    guest.start()
    minted = []
    for _ in range(3):
        assert flood(visit, minted) <= 3 * SMALL.per_address + seats.SEATS * SMALL.per_seat
        assert start(guest) == 201
        clock.advance(minutes=40)


@pytest.mark.usefixtures("small")
def test_a_regular_who_returns_in_a_flood_plays_without_a_seat(visit, guest, clock):
    guest.start()
    clock.advance(days=7)
    flood(visit, [])
    assert [start(guest) for _ in range(6)] == [201] * SMALL.per_session + [429]


def test_made_guests_cannot_take_the_storage_of_those_who_came_first(guest, rf, monkeypatch):
    monkeypatch.setattr(quota, "ORDINARY_PER_ADDRESS", 1000)
    play = guest.start("pipes")
    quota.spend_storage(rf.get("/"), "made", 1000)
    with pytest.raises(quota.Refusal):
        quota.spend_storage(rf.get("/"), "another", 1)
    assert play.send([[0, "lock", 0]]).status_code == 200


def test_counting_a_player_leaves_a_public_answer_public(guest):
    guest.start()
    answer = guest.get("countries/")
    assert "public" in answer["Cache-Control"]
    assert "Cookie" not in answer.get("Vary", "")


def test_a_flood_of_sign_ups_leaves_a_known_guest_five_tries(guest, stranger, settings):
    def sign_up(visitor):
        token = visitor.client.cookies["csrftoken"].value
        return visitor.client.post("/accounts/signup/", headers={"X-CSRFToken": token}).status_code

    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"sign_up_at_address": "2/10m/ip"}
    guest.start()
    assert [sign_up(stranger) for _ in range(3)] == [200, 200, 429]
    assert [sign_up(guest) for _ in range(6)] == [200] * 5 + [429]
