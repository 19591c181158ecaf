"""Two guests with one name, entering by itself, and withdrawing."""

import pytest

from accounts.models import User
from tests.accounts.forms import sign_up
from tests.leaderboard.desk.moderating import rows, score


def enter(play, **body):
    return play.visitor.put(f"runs/{play.id}/entry/", body)


def withdraw(play):
    return play.visitor.delete(f"runs/{play.id}/entry/")


def test_a_namesakes_row_is_not_the_readers(guest, stranger):
    score(stranger, "Hiro", 100)
    run = score(guest, "hiro", 50).read()

    assert run["ranks"] == {"world": 2, "country": 2, "best": False}
    assert run["rank_basis"] == {"world": "this_game", "country": "this_game", "name_held": True}
    page = guest.table()
    assert [(row["name"], row["mine"]) for row in page["results"]] == [("Hiro", False)]
    assert page["me"] is None
    assert stranger.table()["me"]["mine"]


def test_a_row_that_a_namesake_takes_stops_being_the_readers(guest, stranger):
    under_own_name = score(guest, "Ada", 50, "FR")
    shared = score(guest, "Hiro", 50, "FR")
    assert guest.table()["me"]["run"] == shared.id
    score(stranger, "Hiro", 100, "DE")

    assert guest.table()["me"]["run"] == under_own_name.id
    assert guest.table(country="FR")["me"]["run"] == shared.id
    assert shared.read()["ranks"] == {"world": 3, "country": 2, "best": False}


def test_each_rank_says_which_game_it_is_of(guest, stranger):
    score(guest, "Ada", 100, "DE")
    abroad = score(guest, "Ada", 50, "FR")
    assert abroad.read()["rank_basis"] == {
        "world": "own_best",
        "country": "this_game",
        "name_held": False,
    }
    assert stranger.get(f"runs/{abroad.id}/").json()["rank_basis"] is None


def test_a_held_name_is_warned_of_with_a_variant_that_is_free(guest, visit):
    score(visit(), "Hiro", 100)
    score(visit(), "HIRO 2")
    User.objects.create(username="Hiro 3")
    play = guest.play()

    answer = enter(play, name="hiro", country="DE", unless_held=True)

    assert (answer.status_code, answer.json()["code"]) == (409, "name_held")
    assert answer.json()["variant"] == "hiro 4"
    assert (play.read()["shared"], guest.get("me/").json()["name"]) == (False, "")
    assert enter(play, name="hiro 4", country="DE", unless_held=True).status_code == 200


@pytest.mark.parametrize("name", ["x" * 20, "🇩🇪" * 20, "x" * 16 + " xyz"])
def test_the_variant_of_the_longest_name_fits(guest, stranger, name):
    score(stranger, name)
    play = guest.play()
    variant = enter(play, name=name, country="DE", unless_held=True).json()["variant"]
    assert enter(play, name=variant, country="DE", unless_held=True).json()["ranks"]["best"]


def test_automatic_entry_warns_once_for_each_game_that_takes_the_row(guest, stranger):
    score(guest, "Hiro")
    assert enter(guest.play(), automatic=True).json()["entry"] == {"name": "Hiro", "country": "DE"}
    score(stranger, "Hiro", 100)

    play = guest.play()
    assert enter(play, automatic=True).json()["code"] == "name_held"
    play.enter("Hiro")
    assert enter(guest.play(), automatic=True).status_code == 200


def test_a_name_is_held_table_by_table_and_never_against_an_account(guest, stranger):
    score(stranger, "Hiro", 100)
    assert enter(guest.play("pipes"), name="Hiro", country="DE", unless_held=True).json()["entry"]
    sign_up(guest, "Hiro")
    assert enter(guest.play(), automatic=True).status_code == 200


def test_a_withdrawn_entry_hands_its_row_on_and_is_private(guest, stranger):
    worse, best = score(guest, "Ada", 50), score(guest, "Ada", 100)
    never_entered = guest.play()
    guest.start()

    run = withdraw(best).json()

    assert (run["entry"], run["ranks"], run["shared"]) == (None, None, False)
    assert rows(guest) == rows(guest, country="DE") == [("Ada", 50)]
    assert stranger.get(f"runs/{best.id}/").status_code == 404
    assert withdraw(best).json() == run
    listed = {each["run"]: each["entered"] for each in guest.get("me/entries/").json()}
    assert listed == {worse.id: True, best.id: False, never_entered.id: False}
    assert [each["withdrawn"] for each in guest.get("me/data/").json()["entries"]] == [False, True]


def test_only_its_player_puts_a_withdrawn_entry_back(guest):
    play = score(guest, "Ada")
    withdraw(play)

    assert enter(play, automatic=True).json()["entry"] is None
    sign_up(guest)
    assert rows(guest) == []
    play.enter()
    assert rows(guest) == [("Ada", 50)]


def test_a_withdrawn_run_can_be_shared_without_its_name(guest, stranger):
    play = score(guest, "Ada")
    withdraw(play)
    guest.put(f"runs/{play.id}/share/")

    assert "Ada" not in stranger.get(f"runs/{play.id}/").text
    assert stranger.post(f"runs/{play.id}/reports/", {"about": "name"}).json()["code"] == "no_name"
    assert guest.delete(f"runs/{play.id}/share/").status_code == 200
