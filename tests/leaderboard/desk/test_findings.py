import pytest

from games.rules.replay import replay
from leaderboard.desk import findings
from leaderboard.desk.models import Case
from tests.leaderboard.desk.moderating import QUEUE, report, rows, score
from tests.plays import solving_moves


def solve_in(visitor, name, seconds, country="DE"):
    play = visitor.start("pipes")
    moves = solving_moves(play.header, start=1000, gap=60)
    moves[-1][0] = seconds * 1000
    play.finish(moves)
    play.enter(name, country)
    return play


@pytest.mark.parametrize(("arrival", "visibility"), [(105, "held"), (None, None)])
def test_a_solve_that_arrives_too_soon_after_the_deal_is_held(guest, arrival, visibility):
    play = guest.start("pipes")
    moves = solving_moves(play.header, start=600, gap=10)
    moves[-1][0] = 2_050
    assert replay({**play.header, "moves": moves})["time"] == 2_050

    run = play.finish(moves, at=arrival)

    assert run["status"] == "verified"
    assert (run["review"] or {}).get("visibility") == visibility


def test_a_new_top_three_result_of_a_big_table_waits_and_stays_on_it(moderator, visit, settings):
    settings.RATE_LIMITS = False
    for number in range(98):
        solve_in(visit(), f"Player {number}", 10 + number)
    solve_in(visit(), "Early", 5)
    assert moderator.listed() == []

    third = solve_in(visit(), "Third", 10)
    solve_in(visit(), "Fourth", 10)

    assert moderator.listed() == [third.id]
    assert "it took place 3 of 100 (world)" in moderator.get(f"{QUEUE}{third.id}/").text
    assert (third.read()["ranks"]["world"], third.read()["review"]) == (3, None)
    moderator.act("approve", third)
    assert moderator.listed() == []


def test_a_top_result_counts_in_its_country_and_when_entered_before_its_verdict(
    moderator, visit, monkeypatch
):
    monkeypatch.setattr(findings, "FEWEST_ROWS", 2)
    for name in ("Ada", "Eve", "Ivy"):
        solve_in(visit(), name, 5, "FR")
    solve_in(visit(), "Joy", 30)
    Case.objects.all().delete()
    queued = []
    monkeypatch.setattr("games.runs.enqueue", lambda *call: queued.append(call))
    play = solve_in(visit(), "Kim", 20)
    [(verify, run_id)] = queued
    verify(run_id)
    assert "place 1 of 2 (DE)" in moderator.get(f"{QUEUE}{play.id}/").text


def test_a_guests_fifth_name_on_one_table_is_held(moderator, guest, stranger):
    names = ["Ada", "Eve", "Ivy", "Joy"]
    plays = [score(guest, name) for name in (*names, "ADA")]
    report(stranger, plays[0])
    guest.play(mode="rush", name="Kim")
    fifth, sixth = score(guest, "Kim", 100), score(guest, "Lea", 100)

    assert [name for name, _ in rows(guest)] == names
    assert rows(guest, "rush-rush") != []
    assert {*moderator.listed()} == {plays[0].id, fifth.id, sixth.id}
    assert "many names" in fifth.read()["review"]["notice"]
    assert "under 6 names" in moderator.get(f"{QUEUE}{sixth.id}/").text

    moderator.act("approve", fifth)
    sixth.enter("Eve")
    assert rows(guest)[:2] == [("Kim", 100), ("Eve", 100)]
    assert moderator.listed() == [plays[0].id]
