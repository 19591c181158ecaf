import uuid

import pytest

from accounts.models import Player
from games.models import Batch

LAYS = [[100 * n, "lay", 0] for n in range(1, 6)]


def post_moves(play, start, moves, visitor=None, **more):
    body = {"from": start, "moves": moves, **more}
    return (visitor or play.visitor).post(f"runs/{play.id}/moves/", body)


def test_a_player_is_made_at_the_first_write_and_the_server_deals(guest):
    assert not Player.objects.exists()
    run = guest.post("runs/", {"game": "rush", "mode": "rush", "seed": 7}).json()
    assert (run["status"], run["table"], run["outcome"]) == ("playing", "rush-rush", None)
    assert len({7, run["replay"]["seed"], guest.start().header["seed"]}) == 3
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "table"),
    [
        ({"game": "pipes", "size": 4}, "classic-4"),
        ({"game": "pipes", "size": 12, "wrap": True}, "wrap-12"),
        ({"game": "flow", "size": 4, "wrap": False, "speed": "quick"}, "flow-walls-4-quick"),
        ({"game": "flow", "size": 8, "wrap": True, "speed": "gentle"}, "flow-wrap-8-gentle"),
    ],
)
def test_the_options_choose_board_and_table(guest, body, table):
    run = guest.post("runs/", body).json()
    size = body["size"]
    assert run["table"] == table
    assert run["replay"]["board"].startswith(f"{size}x{size}{'w' if body.get('wrap') else ''}:")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "game"),
        ({"game": "connect"}, "game"),
        ({"game": ["rush"]}, "game"),
        ({"game": "rush", "mode": "easy"}, "mode"),
        ({"game": "pipes", "size": 3}, "size"),
        ({"game": "pipes", "size": 13}, "size"),
        ({"game": "flow", "size": 9, "speed": "quick"}, "size"),
        ({"game": "flow", "size": 5}, "speed"),
    ],
)
def test_a_bad_option_is_named(guest, body, field):
    answer = guest.post("runs/", body)
    assert (answer.status_code, answer.json()["field"]) == (400, field)


def test_answers_carry_the_servers_clock(guest, clock):
    play = guest.start()
    clock.advance(1234)
    assert play.read()["elapsed"] == play.send().json()["elapsed"] == 1234


def test_repeated_and_overlapping_moves_are_kept_once(guest):
    play = guest.start()
    for start, stop, count in [(0, 2, 2), (0, 2, 2), (1, 4, 4), (0, 1, 4), (0, 5, 5)]:
        assert post_moves(play, start, LAYS[start:stop]).json()["count"] == count
    assert play.read()["replay"]["moves"] == LAYS
    assert Batch.objects.count() == 3


@pytest.mark.parametrize(
    ("start", "moves", "more", "code"),
    [
        (3, LAYS[3:], {}, "gap"),
        (10**30, [], {}, "gap"),
        (1, [[200, "lay", 1], *LAYS[2:]], {}, "differs"),
        (0, LAYS[:1], {"outcome": {}}, "differs"),
    ],
)
def test_a_conflict_changes_nothing(guest, start, moves, more, code):
    play = guest.start()
    play.send(LAYS[:2])
    answer = post_moves(play, start, moves, **more)
    assert (answer.status_code, answer.json()["code"], answer.json()["count"]) == (409, code, 2)
    assert (play.read()["status"], play.read()["replay"]) == ("playing", play.replay)


def test_an_end_can_be_repeated_but_not_changed(guest, clock):
    play = guest.play()
    before = play.read()
    clock.advance(minutes=1)
    assert post_moves(play, 0, play.moves, outcome=before["outcome"]).status_code == 200
    assert post_moves(play, 0, play.moves, outcome={"score": 1}).status_code == 409
    assert post_moves(play, len(play.moves), [[900, "end"]]).status_code == 409
    assert play.read() == before


@pytest.mark.parametrize(
    "moves",
    [None, {}, [1], [[]], [[1.5, "pour"]], [[1, "lay"]], [[1, "pour", 2]], [[10**30, "pour"]]],
)
def test_moves_of_the_wrong_shape_are_refused(guest, moves):
    answer = post_moves(guest.start(), 0, moves)
    assert (answer.status_code, answer.json()["field"]) == (400, "moves")


@pytest.mark.parametrize("has_played", [False, True])
def test_nobody_else_can_read_append_to_or_enter_a_run(guest, stranger, has_played):
    if has_played:
        stranger.start()
    play = guest.start()
    missing = stranger.get(f"runs/{uuid.uuid4()}/").json()
    assert stranger.get(f"runs/{play.id}/").json() == missing
    assert post_moves(play, 0, LAYS, stranger).status_code == 404
    play.finish()
    entry = {"name": "Eve", "country": "DE"}
    assert stranger.put(f"runs/{play.id}/entry/", entry).status_code == 404
    assert (play.read()["entry"], play.read()["replay"]) == (None, play.replay)


def test_an_entered_run_can_be_read_but_not_changed_by_anyone(guest, stranger):
    play = guest.play(name="Ada")
    stranger.start()
    run = stranger.get(f"runs/{play.id}/").json()
    assert (run["mine"], run["replay"]) == (False, play.replay)
    assert (
        stranger.put(f"runs/{play.id}/entry/", {"name": "Eve", "country": "DE"}).status_code == 404
    )
    assert post_moves(play, 0, play.moves, stranger).status_code == 404


def test_a_guest_needs_the_csrf_token_too(guest):
    answer = guest.client.post("/api/v1/runs/", {"game": "rush"}, "application/json")
    assert (answer.status_code, answer.json()["code"]) == (403, "csrf")


def test_appending_takes_the_same_queries_however_long_the_log(guest, django_assert_num_queries):
    play = guest.start()
    play.send([[0, "lay", 0]])
    with django_assert_num_queries(99, exact=False) as early:
        play.send([[1, "lay", 0]])
    expected = len(early)
    for time in range(2, 30):
        play.send([[time, "lay", 0]])
    with django_assert_num_queries(expected) as late:
        play.send([[30, "lay", 0]])
    assert not [q for q in late if q["sql"].startswith("SELECT") and "games_batch" in q["sql"]]
