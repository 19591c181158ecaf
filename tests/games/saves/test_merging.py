"""What a guest has on the server, at sign-in."""

import pytest

from accounts.models import Player
from accounts.players import merge_players
from tests.games.saves.saving import log, put, stored
from tests.plays import solving_moves

SOLVED = {**log(), "moves": solving_moves(log(), start=5)}


@pytest.fixture
def sign_in(ada):
    player = Player.objects.get_or_create(user=ada)[0]
    return lambda: merge_players(Player.objects.get(user=None), player)


def test_the_guests_save_and_its_run_join_the_account(guest, phone, sign_in):
    play = guest.start("pipes")
    put(guest, 0, play.replay, run=play.id)

    sign_in()

    assert (stored(phone)["replay"], stored(phone)["run"]) == (play.replay, play.id)


@pytest.mark.parametrize(
    ("held", "brought", "kept", "displaced"),
    [
        (log(0), log(0, 1), log(0, 1), None),
        (log(0, 1), log(0), log(0, 1), None),
        (log(0, 1), log(0, 2), log(0, 1), log(0, 2)),
        (SOLVED, log(2), log(2), None),
        (log(2), SOLVED, log(2), None),
    ],
)
def test_no_unfinished_game_is_lost(guest, phone, sign_in, held, brought, kept, displaced):
    put(phone, 0, held)
    put(guest, 0, brought)

    sign_in()

    save = stored(phone)
    assert (save["replay"], save["revision"]) == (kept, 2)
    assert (save["displaced"] or {}).get("replay") == displaced


def test_bests_merge_and_the_accounts_preferences_stand(guest, phone, sign_in):
    phone.put("bests/", {"bests": {"connect-4": 12, "connect-5": 20}})
    guest.put("bests/", {"bests": {"connect-4": 11, "connect-5": 21}})
    phone.put("preferences/", {"preferences": {"sound": True}})
    guest.put("preferences/", {"preferences": {"sound": False, "size": "7"}})

    sign_in()

    assert phone.get("saves/").json() == {
        "saves": [],
        "bests": {"connect-4": 11, "connect-5": 20},
        "preferences": {"sound": True, "size": "7"},
    }
