from frontend.previews.boards import draw_board
from frontend.previews.preview import result_words
from games.cleanup import end_abandoned_runs
from games.rules.sprint import TIME_LIMIT
from games.verification import verify_run
from tests.plays import sprinting_moves


def sprint(visitor, *, boards, start, late=0):
    play = visitor.start("sprint")
    moves = sprinting_moves(play.header, boards=boards, start=start, gap=400)
    # A hand keeps no even beat, and fair play would hold one that did.
    moves = [[time + index * 97 % 300, *rest] for index, (time, *rest) in enumerate(moves)]
    play.send(moves, at=moves[-1][0] + late)
    return play


def test_more_boards_rank_first_and_then_the_earlier_last_solve(guest):
    last_solves = {}
    for name, boards, start in [("Later", 2, 60_000), ("Sooner", 2, 1_000), ("More", 3, 100_000)]:
        play = sprint(guest, boards=boards, start=start)
        assert play.finish([])["status"] == "verified"
        play.enter(name)
        last_solves[name] = play.moves[-1][0]

    rows = guest.table("sprint")["results"]

    assert [(row["name"], row["score"]) for row in rows] == [
        ("More", 3),
        ("Sooner", 2),
        ("Later", 2),
    ]
    assert {row["name"]: row["scored_at"] for row in rows} == last_solves


def test_moves_that_come_long_after_their_time_are_not_ranked(guest):
    assert sprint(guest, boards=1, start=1_000, late=6_000).finish([])["status"] == "verified"
    assert sprint(guest, boards=1, start=1_000, late=11_000).finish([])["reason_code"] == "late"


def test_a_sprint_that_was_left_is_verified_as_it_stands(guest):
    play = sprint(guest, boards=2, start=1_000)
    play.wait_until(TIME_LIMIT + 61_000)
    end_abandoned_runs()
    verify_run(play.id)
    run = play.read()
    assert (run["status"], run["outcome"]["score"]) == ("verified", 2)


def test_a_link_preview_counts_boards_and_shows_the_first():
    assert result_words("sprint", {"score": 3}, TIME_LIMIT) == "3 boards"
    header = {"version": 1, "game": "sprint"}
    first, second = (draw_board({**header, "seed": seed}, (300, 200)) for seed in (1, 2))
    assert first.tobytes() != second.tobytes()
