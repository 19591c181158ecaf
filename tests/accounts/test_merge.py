from copy import deepcopy

import pytest

from accounts.models import Player
from tests.accounts.forms import me, sign_in, sign_up, submit


def run_ids(visitor):
    return {run["id"] for run in visitor.get("me/runs/").json()}


@pytest.fixture(params=["sign-up", "sign-in"])
def become_ada(request):
    if request.param == "sign-up":
        return sign_up
    request.getfixturevalue("ada")
    return sign_in


def test_the_guests_runs_and_entries_join_the_account(guest, become_ada):
    play = guest.play(name="Passer-by", country="NO")
    become_ada(guest)
    assert run_ids(guest) == {play.id}
    assert me(guest)["country"] == "NO"
    [row] = guest.table()["results"]
    assert (row["name"], row["registered"], row["run"]) == ("Ada", True, play.id)
    assert Player.objects.count() == 1


def test_a_game_under_way_carries_on(guest, become_ada):
    play = guest.start("pipes")
    become_ada(guest)
    assert play.finish()["status"] == "verified"


def test_a_guest_joins_one_account_once(ada, guest, stranger):
    play = guest.play(name="Passer-by")
    stranger.client.cookies = deepcopy(guest.client.cookies)
    sign_in(guest)
    sign_up(stranger, "Bob", "bob@example.com")
    assert (run_ids(ada), run_ids(stranger)) == ({play.id}, set())


def test_the_next_person_sees_nothing_after_a_sign_out(guest):
    play = guest.play()
    sign_up(guest)
    submit(guest, "/accounts/logout/")
    assert me(guest)["player"] is None
    assert guest.get(f"runs/{play.id}/").status_code == 404
    sign_up(guest, "Bob", "bob@example.com")
    assert run_ids(guest) == set()


def test_a_failed_sign_in_leaves_the_guest_as_they_were(ada, guest):
    play = guest.play()
    sign_in(guest, password="wrong")
    assert (run_ids(guest), run_ids(ada)) == ({play.id}, set())
