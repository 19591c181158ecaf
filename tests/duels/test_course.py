import pytest

from tests.duels.duelling import Pair, rating_of, search, swept
from tests.rooms.gathering import refusal, win


@pytest.fixture
def pair(ada, ben):
    return Pair(ada, ben)


def pass_time(pair, seconds, *present):
    for _ in range(seconds // 5):
        pair.clock.advance(seconds=5)
        for player in present:
            pair.room(player)
        swept()


def test_two_wins_end_it_and_move_both_ratings(pair, ada, ben):
    pair.won_by(ben)

    assert (pair.read()["state"], pair.sides("result")) == ("played", ["lost", "won"])
    assert (pair.room()["round"]["number"], pair.room()["round"]["state"]) == (2, "over")
    assert pair.sides("new_rating") == [rating_of(ada), rating_of(ben)]
    assert rating_of(ben) - 1500 == 1500 - rating_of(ada) > 0
    assert search(ada)["code"] is None


def test_a_third_round_decides_at_one_all(pair, ada, ben):
    pair.win_round(ben), pair.win_round(ada)
    assert (pair.read()["state"], pair.sides("wins")) == ("going_on", [1, 1])
    assert (rating_of(ada), search(ada)["code"]) == (None, pair.code)

    play = pair.win_round(ada)

    assert pair.sides("result") == ["won", "lost"]
    assert play.enter().status_code >= 400


def test_each_side_has_its_times_once_a_round_is_over(pair, ada, ben):
    plays = pair.boards()
    win(plays[ben], after=2_000)
    assert pair.sides("rounds") == [[], []]

    win(plays[ada], after=3_000)

    assert pair.sides("rounds") == [[{"time": 3_000, "won": False}], [{"time": 2_000, "won": True}]]


def test_dead_heats_make_a_draw(pair, ada):
    for _ in range(3):
        for play in pair.boards().values():
            win(play)

    assert (pair.sides("result"), rating_of(ada)) == (["drawn", "drawn"], 1500)


@pytest.mark.parametrize("at_the_board", [False, True])
def test_the_first_to_leave_loses_even_when_ahead(pair, ada, ben, at_the_board):
    pair.win_round(ada)
    if at_the_board:
        pair.boards()

    pair.leave(ada)
    pair.leave(ben)

    assert (pair.sides("result"), pair.sides("left")) == (["lost", "won"], [True, False])
    assert rating_of(ada) < 1500


def test_leaving_after_the_winning_move_is_no_loss(pair, ada):
    pair.win_round(ada)
    win(pair.boards()[ada])

    pair.leave(ada)

    assert pair.sides("result") == ["won", "lost"]


def test_staying_away_loses_after_a_warning(pair, ada):
    pair.boards()
    pass_time(pair, 55, ada)
    assert (pair.read()["state"], bool(pair.read()["forfeit_at"])) == ("going_on", True)

    pass_time(pair, 25, ada)

    assert pair.sides("result") == ["won", "lost"]


def test_whoever_comes_back_in_time_plays_on(pair, ada, ben):
    pair.boards()
    pass_time(pair, 55, ada)

    pass_time(pair, 30, ada, ben)

    assert (pair.read()["state"], pair.read()["forfeit_at"]) == ("going_on", None)


def test_nobody_loses_when_both_fall_silent(pair, ada):
    pair.win_round(ada)

    pass_time(pair, 150)

    assert (pair.read()["state"], rating_of(ada)) == ("abandoned", None)


def test_nobody_hosts_and_a_stranger_changes_nothing(ada, ben, guest):
    pair = Pair(ada, ben, arrive=False)
    guest.start()
    ada.put(pair.path)

    assert guest.put(pair.path).json()["state"] == "gathering"
    assert refusal(guest.post(f"{pair.room_path}players/", {"name": "Gus"})) == (403, "locked")
    assert refusal(ada.post(f"{pair.room_path}rounds/")) == (403, "not_host")
    assert refusal(ada.patch(pair.room_path, {"locked": False})) == (403, "not_host")
