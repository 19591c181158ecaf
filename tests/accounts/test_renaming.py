import pytest

from accounts.models import User
from tests.accounts.forms import me, sign_in, sign_up
from tests.leaderboard.desk.moderating import rows, score


def test_a_guests_new_name_and_country_are_for_later_games(guest):
    score(guest, "Ada", country="DE")
    for name in ("Bea", " Grace "):
        assert guest.put("me/", {"name": name, "country": "jp"}).status_code == 200

    answer = guest.put(f"runs/{guest.play().id}/entry/", {"automatic": True})

    assert answer.json()["entry"] == {"name": "Grace", "country": "JP"}
    assert rows(guest) == [("Ada", 50), ("Grace", 50)]


def test_an_accounts_entries_and_sign_in_follow_its_name(guest, visit):
    sign_up(guest, "Ada")
    score(guest, "Ada")

    assert guest.put("me/", {"name": "Grace"}).json()["name"] == "Grace"

    assert rows(guest) == rows(guest, country="DE") == [("Grace", 50)]
    phone = visit()
    sign_in(phone, "grace")
    assert me(phone)["player"] == me(guest)["player"]
    assert visit().play().enter("GRACE").json()["code"] == "name_taken"


def test_an_account_changes_its_name_once_in_thirty_days(guest, clock):
    sign_up(guest, "Ada")
    assert guest.put("me/", {"name": "Ada"}).json()["name_fixed_until"] is None
    assert guest.put("me/", {"name": "ADA"}).json()["name_fixed_until"].startswith("2027-03-02")

    clock.advance(days=30, seconds=-1)
    refusal = guest.put("me/", {"name": "Grace", "country": "FR"}).json()
    assert (refusal["code"], me(guest)["country"]) == ("renamed_lately", "")
    assert "2 March 2027" in refusal["error"]
    assert guest.put("me/", {"name": "ADA", "country": "FR"}).json()["country"] == "FR"
    clock.advance(seconds=1)
    assert guest.put("me/", {"name": "Grace"}).status_code == 200


@pytest.mark.parametrize("registered", [False, True])
@pytest.mark.parametrize(
    "sent", [{"name": "A"}, {"name": ""}, {"name": None}, {"name": "B0b"}, {"country": "ZZ"}]
)
def test_what_is_refused_changes_nothing(guest, registered, sent):
    User.objects.create(username="Bob")
    score(guest, "Ada")
    if registered:
        sign_up(guest, "Ada")
    before = me(guest)

    answer = guest.put("me/", {"name": "Grace", "country": "FR", **sent})

    assert (answer.status_code, [answer.json()["field"]]) == (400, list(sent))
    assert me(guest) == before
