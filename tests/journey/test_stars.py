import hashlib

from accounts.models import Player
from games.rules.board import parse_board
from games.rules.solve import solve
from journey.levels import LEVELS, MOST_STARS
from journey.models import PassedLevel
from journey.stars import total_stars
from tests.accounts.forms import me, sign_in, sign_up, submit
from tests.journey.travelling import game_on, skip_of


def send(visitor, *games):
    return visitor.post("journey/", {"games": games}).json()


def stars(visitor):
    return visitor.get("journey/").json()["stars"]


def test_stored_levels_never_change():
    """Stars are kept by number. New levels go after these."""
    released = [(level.board, level.par, level.speed) for level in list(LEVELS.values())[:135]]
    assert hashlib.sha256(repr(released).encode()).hexdigest()[:16] == "244c2883301a8633"


def test_the_server_too_finds_one_solution_and_three_stars_in_every_level(guest):
    assert {solve(parse_board(level.board)).solutions for level in LEVELS.values()} == {1}
    games = [game_on(number) for number in LEVELS]
    for start in range(0, len(games), 50):
        assert send(guest, *games[start : start + 50])["refused"] == []
    assert total_stars(Player.objects.get()) == MOST_STARS


def test_stars_are_worked_out_from_the_moves(guest):
    games = [game_on(1), game_on(2, hinted=True), game_on(3, wasteful=True)]
    games += [game_on(4, hinted=True, wasteful=True) | {"stars": 3}, skip_of(5)]
    assert send(guest, *games)["stars"] == {"1": 3, "2": 2, "3": 2, "4": 1, "5": 0}
    assert total_stars(Player.objects.get()) == 8


def test_the_best_game_stands_in_whatever_order_they_come(guest):
    send(guest, game_on(1), game_on(1, hinted=True), skip_of(2))
    send(guest, skip_of(1), game_on(2, hinted=True))
    assert stars(guest) == {"1": 3, "2": 2}


def test_a_refused_game_names_its_cause_and_holds_up_no_other(guest):
    unfinished = {"level": 1, "moves": game_on(1)["moves"][:-1]}
    illegal = [{"level": 2, "moves": moves} for moves in ([[0, "cw", 999]], ["cw"])]
    answer = send(guest, unfinished, *illegal, skip_of(len(LEVELS) + 1), game_on(3))
    codes = [each["code"] for each in answer["refused"]]
    assert codes == ["unsolved", "bad_replay", "bad_replay", "not_found"]
    assert answer["stars"] == {"3": 3}
    for games in ([skip_of(1)] * 51, [{"level": "one"}], None):
        assert guest.post("journey/", {"games": games}).status_code == 400


def test_reading_makes_no_player_and_shows_nobody_elses_stars(guest, stranger):
    send(stranger, game_on(1))
    assert (stars(guest), me(guest)["player"]) == ({}, None)


def test_a_guests_stars_join_the_account(guest, stranger):
    sign_up(stranger)
    send(stranger, game_on(1), skip_of(2))
    send(guest, game_on(1, hinted=True), game_on(2), skip_of(3))
    sign_in(guest)
    assert stars(stranger) == stars(guest) == {"1": 3, "2": 3, "3": 0}


def test_the_download_has_each_best_game_and_deleting_leaves_none(guest):
    send(guest, game_on(1))
    replay = {"version": 1, "game": "pipes", "board": "3x2:8193ac", "moves": game_on(1)["moves"]}
    assert guest.get("me/data/").json()["journey"] == [{"level": 1, "stars": 3, "replay": replay}]
    owner = guest.client.get("/accounts/delete/").context["owner"]
    submit(guest, "/accounts/delete/", owner=owner)
    assert not PassedLevel.objects.exists()
