import pytest

from accounts.models import Player
from duels.models import Duel, Rating, Ticket
from duels.tasks import clear_out
from games.models import Run
from leaderboard.desk.models import Simulated
from tests.duels.duelling import Pair, search, swept, wait_together
from tests.rooms.gathering import refusal, win


def rate(name, mu):
    Rating.objects.create(player=Player.objects.get(user__username=name), mu=mu)


@pytest.mark.parametrize(("mu", "seconds"), [(1600, 0), (1700, 2), (2100, 10)])
def test_the_reach_widens_as_two_wait(ada, ben, mu, seconds):
    rate("Ben", mu)

    assert wait_together([ada, ben], 20) == seconds


def test_the_nearest_rating_is_chosen_and_nobody_is_paired_twice(ada, ben, cy):
    rate("Ben", 1410)
    rate("Cy", 1560)
    search(ben), search(cy)

    code = search(ada)["code"]

    assert code
    assert [search(each)["code"] for each in (ada, ben, cy)] == [code, None, code]


def test_nobody_is_paired_with_themselves_or_with_someone_who_has_gone(ada, ben, cy, clock):
    search(ben)
    assert search(ben)["code"] is None
    clock.advance(seconds=5)
    assert search(cy)["code"] is None
    cy.delete("duels/search/")

    assert search(ada)["code"] is None


def test_a_guest_needs_a_free_name_and_plays_unrated(ada, guest):
    assert refusal(guest.put("duels/search/")) == (400, "required")
    assert refusal(guest.put("duels/search/", {"name": " ADA "})) == (400, "name_taken")
    assert search(guest, name="Gus")["unrated"] == "guest"

    pair = Pair(ada, guest).won_by(ada)

    assert (pair.read()["unrated"], pair.sides("result")) == ("guest", ["won", "lost"])
    assert (pair.sides("rating"), pair.sides("new_rating")) == ([1500, None], [None, None])


@pytest.mark.parametrize("cancels", [True, False])
def test_a_duel_that_one_never_comes_to_is_called_off_and_cleared(ada, ben, clock, cancels):
    pair = Pair(ada, ben, arrive=False)
    assert ada.put(pair.path).json()["state"] == "gathering"

    ben.delete("duels/search/") if cancels else clock.advance(seconds=16)
    swept()

    assert ben.put(pair.path).json()["state"] == "called_off"
    assert (pair.sides("result"), pair.room()["round"]) == ([None, None], None)
    assert search(ada)["code"] is None
    clock.advance(days=2)
    clear_out()
    assert (Duel.objects.count(), Ticket.objects.count()) == (0, 0)


def test_the_same_two_are_rated_three_times_a_week(ada, ben):
    def meet():
        pair = Pair(ada, ben)
        pair.leave(ben)
        return pair.read()["unrated"]

    assert [meet() for _ in range(4)] == [None, None, None, "repeat"]
    ada.clock.advance(days=7)
    assert meet() is None


def solved(visitor, seconds, name=None):
    play = visitor.start("pipes", size=5)
    win(play, after=1000 * seconds)
    if name:
        play.enter(name)
    return play


def offered(visitor):
    recording = visitor.get("duels/recording/").json()["recording"]
    return recording and (recording["name"], recording["time"])


def test_the_recording_is_a_public_game_of_similar_speed_by_someone_else(visit, guest):
    solved(guest, 30, "Me")
    solved(visit(), 10, "Quick")
    solved(visit(), 90, "Slow")
    solved(visit(), 30)
    assert offered(guest) is None

    play = solved(visit(), 35, "Near")

    assert offered(guest) == ("Near", 35_000)
    assert guest.get(f"runs/{play.id}/").status_code == 200


def test_a_simulated_player_is_never_offered(guest, stranger):
    play = solved(stranger, 30, "Someone")
    assert offered(guest) == ("Someone", 30_000)

    Simulated.objects.create(player=Run.objects.get(id=play.id).player)

    assert offered(guest) is None
