from accounts.data import delete_player
from tests.daily.attempting import TODAY, begin, ranked_runs, solve, times


def test_the_first_to_solve_has_nobody_to_beat(guest, stranger):
    begin(stranger)
    solve(guest, 42_000)
    assert times(guest) == {
        "count": 1,
        "bar_width": 5_000,
        "bars": [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0],
        "beaten": None,
    }


def test_the_share_beaten_is_exact_and_a_tie_beats_nobody(visit, stranger):
    results = [30_000, 61_000, 61_001, 61_001, 65_000, 2_000_000, 2_000_001]
    players = [visit() for _ in results]
    for player, time in zip(players, results, strict=True):
        solve(player, time)
    assert [times(each)["beaten"] for each in players] == [n / 6 for n in (6, 5, 3, 3, 2, 1, 0)]
    assert times(stranger)["beaten"] is None


def test_one_very_slow_time_does_not_squeeze_the_bars(visit, guest):
    for time in [*range(20_000, 120_000, 5_000), 3_000_000]:
        solve(visit(), time)
    assert times(guest)["bar_width"] == 10_000
    assert times(guest)["bars"] == [0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]


def test_each_day_keeps_its_times_and_tables(guest, clock):
    first = solve(guest, name="Ada")
    clock.advance(days=1)
    second = solve(guest, name="Ada")
    clock.advance(days=30)
    for day, play in ((TODAY, first), ("2027-02-01", second)):
        assert (times(guest, day)["count"], ranked_runs(guest, day)) == (1, [play.id])


def test_entering_twice_counts_once(guest):
    play = solve(guest, name="Ada")
    play.enter("Grace")
    assert times(guest)["count"] == 1


def test_a_time_that_is_held_for_review_is_left_out(guest, settings):
    settings.FAIR_PLAY = True
    play = begin(guest)
    assert play.finish()["status"] == "verified"  # In less than a second.
    play.enter()
    assert (ranked_runs(guest), times(guest)["count"]) == ([], 0)


def test_attempts_are_downloaded_and_deleted_with_their_player(visit, user, stranger):
    account = visit(user)
    play = solve(account, name="Ada")
    solve(stranger)
    assert account.get("me/data/").json()["daily"] == [
        {"date": TODAY, "run": play.id, "first": True, "forfeited": False, "solved": True}
    ]
    delete_player(user.player)
    assert times(stranger)["count"] == 1
