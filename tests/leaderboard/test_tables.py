import pytest

from tests.plays import scoring_moves, solving_moves


def score(visitor, name, points, country="DE"):
    play = visitor.start()
    play.finish(scoring_moves(play.header, fast=points == 100))
    return play.enter(name, country).json()


def ranking(page):
    return [(row["rank"], row["name"]) for row in page["results"]]


def test_the_higher_score_leads_and_the_earlier_finish_breaks_a_tie(visit):
    first = visit().play()
    score(visit(), "Second", 50, "FR")
    first.enter("First", "DE")
    score(visit(), "Best", 100, "FR")
    assert ranking(visit().table()) == [(1, "Best"), (2, "First"), (3, "Second")]
    assert ranking(visit().table(country="FR")) == [(1, "Best"), (2, "Second")]
    assert ranking(visit().table("rush-rush")) == []


def test_the_lower_time_leads(guest):
    for name, start in [("Slow", 70_000), ("Quick", 9_000)]:
        play = guest.start("pipes")
        play.finish(solving_moves(play.header, start=start))
        play.enter(name)
    assert ranking(guest.table("classic-4")) == [(1, "Quick"), (2, "Slow")]


def test_a_name_has_one_row_in_each_scope_with_its_best(guest):
    best = score(guest, "Ada", 100, "DE")
    worse = score(guest, "Ada", 50, "FR")
    assert worse["ranks"] == {"world": 1, "country": 1, "best": False}
    assert [row["run"] for row in guest.table()["results"]] == [best["id"]]
    assert [row["run"] for row in guest.table(country="FR")["results"]] == [worse["id"]]


def test_pages_follow_on_and_each_holds_the_readers_own_row(guest, stranger):
    for number in range(4):
        score(stranger, f"Player {number}", 100)
    score(guest, "Last", 50)
    pages = [guest.table(limit=2, country="DE")]
    while pages[-1]["next"]:
        pages.append(guest.client.get(pages[-1]["next"]).json())
    assert [[rank for rank, _ in ranking(page)] for page in pages] == [[1, 2], [3, 4], [5]]
    assert {(page["me"]["rank"], page["me"]["name"]) for page in pages} == {(5, "Last")}
    assert [row["mine"] for page in pages for row in page["results"]] == [False] * 4 + [True]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("rush-classic/?limit=1", 200),
        ("rush-classic/?limit=0", 400),
        ("rush-classic/?limit=100", 200),
        ("rush-classic/?limit=101", 400),
        ("rush-classic/?country=", 200),
        ("rush-classic/?country=ZZ", 400),
        ("rush-classic/?country=%00", 400),
        ("rush-classic/?cursor=zz", 400),
        (f"rush-classic/?cursor={'f' * 40}", 200),
        ("daily-2027-01-31/", 200),
        ("daily-2027-02-31/", 404),
        ("classic-99/", 404),
    ],
)
def test_what_may_be_asked(guest, path, status):
    answer = guest.get(f"leaderboards/{path}")
    assert answer.status_code == status
    assert ("error" in answer.json()) == (status != 200)
