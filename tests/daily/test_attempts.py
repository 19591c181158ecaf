import pytest

from daily.models import FORFEITED
from daily.tasks import close_days
from daily.verdicts import TOO_LATE
from games.models import Run
from games.rules.replay import replay
from games.verification import verify_run
from tests.daily.attempting import TODAY, begin, finish, ranked_runs, solve, streak, today, utc
from tests.players import STARTS
from tests.plays import solving_moves


def test_looking_starts_nothing(guest):
    assert today(guest) == {
        "date": TODAY,
        "next_in": 12 * 3_600_000,
        "attempt": None,
        "unfinished": None,
        "streak": {"current": 0, "longest": 0},
    }
    assert guest.get("me/").json()["player"] is None


def test_an_attempt_needs_no_body(guest):
    assert guest.post("daily/attempt/", "", content_type="text/plain").status_code == 201


def test_asking_again_gives_the_same_attempt_also_once_it_is_over(guest):
    play = begin(guest)
    again = guest.post("daily/attempt/")
    assert (again.status_code, again.json()["id"]) == (200, play.id)
    finish(play, 61_234)
    again = guest.post("daily/attempt/")
    assert (again.status_code, again.json()["id"]) == (200, play.id)
    solved = {
        "date": TODAY,
        "run": play.id,
        "state": "solved",
        "time": 61_234,
        "reason": "",
        "reason_code": "",
    }
    assert (today(guest)["attempt"], today(guest)["unfinished"]) == (solved, None)


def test_another_device_gets_the_attempt_with_its_moves(visit, user):
    play = begin(visit(user))
    play.send([[900, "lock", 3]])
    run = visit(user).post("daily/attempt/").json()
    assert (run["id"], run["replay"]["moves"]) == (play.id, [[900, "lock", 3]])


def test_a_restart_does_not_reset_the_clock(guest):
    play = begin(guest)
    play.send([[20_000, "cw", 0], [30_000, "restart"]])
    moves = solving_moves(play.header, start=31_000, gap=500)
    assert play.finish(moves)["outcome"]["time"] == moves[-1][0]


@pytest.mark.parametrize(
    ("how", "time", "marked"),
    [({}, 60_000, False), ({"paused": True}, 60_000, True), ({"at": 66_000}, 65_000, True)],
)
def test_a_paused_or_late_time_is_ranked_with_a_mark(guest, how, time, marked):
    play = begin(guest)
    finish(play, 60_000, **how)
    play.enter()
    [row] = guest.table(f"daily-{TODAY}")["results"]
    assert (row["time"], row["marked"]) == (time, marked)


def test_a_hint_loses_both_rank_and_streak(guest):
    play = begin(guest)
    play.send([[0, "hint"]])
    assert finish(play)["status"] == "unranked"
    play.enter()
    assert (ranked_runs(guest), streak(guest)) == ([], (0, 0))


def test_a_false_claim_is_no_solve(guest):
    play = begin(guest)
    claim = replay({**play.header, "moves": solving_moves(play.header)})
    play.send([[100, "cw", 0]], outcome=claim, at=60_000)
    assert (today(guest)["attempt"]["state"], streak(guest)) == ("unsolved", (0, 0))


def test_a_solve_that_waits_for_its_verdict_is_safe_from_forfeit(guest, monkeypatch):
    play = begin(guest)
    monkeypatch.setattr("games.runs.enqueue", lambda *_: None)
    finish(play)
    guest.start("pipes", forfeit=False)
    assert today(guest)["attempt"]["state"] == "pending"
    verify_run(play.id)
    assert today(guest)["attempt"]["state"] == "solved"


@pytest.mark.parametrize("game", ["pipes", "flow"])
def test_another_board_on_any_device_forfeits_the_attempt(visit, user, game):
    phone = visit(user)
    play = begin(phone)
    visit(user).start(game)
    attempt = today(phone)["attempt"]
    assert (attempt["state"], attempt["reason"]) == ("unsolved", FORFEITED)
    assert play.send(solving_moves(play.header)).status_code == 409
    assert phone.post("daily/attempt/").json()["id"] == play.id


@pytest.mark.parametrize("game", ["pipes", "flow"])
def test_a_page_can_ask_to_be_refused_instead(guest, game):
    play = begin(guest)
    answer = guest.post("runs/", {**STARTS[game], "forfeit": False})
    assert (answer.status_code, answer.json()["code"]) == (409, "would_forfeit")
    assert Run.objects.count() == 1
    assert finish(play)["status"] == "verified"
    guest.start(game, forfeit=False)


def test_pipe_rush_and_other_players_leave_the_attempt_alone(guest, stranger):
    play = begin(guest)
    guest.start("rush", forfeit=False)
    guest.start("rush")
    stranger.start("pipes")
    assert finish(play)["status"] == "verified"


def test_the_next_days_board_is_another_board_too(guest, clock):
    clock.move_to(utc("2027-01-31 23:59"))
    play = begin(guest)
    clock.advance(minutes=2)
    assert guest.post("daily/attempt/", {"forfeit": False}).status_code == 409
    begin(guest)
    assert play.read()["reason"] == FORFEITED


def test_an_attempt_left_open_ends_when_its_day_closes(guest, clock):
    play = begin(guest)
    other = guest.start("rush")
    clock.move_to(utc("2027-02-01 00:59:59"))
    close_days()
    assert today(guest)["unfinished"]["run"] == play.id
    clock.advance(1000)
    assert today(guest)["unfinished"] is None
    clock.advance(minutes=1)
    close_days()
    verify_run(play.id)
    assert (play.read()["status"], play.read()["reason"]) == ("unranked", TOO_LATE)
    assert other.read()["status"] == "playing"


def test_the_calendar_lists_the_days_played(guest, stranger, clock):
    solve(guest, 45_000)
    solve(stranger)
    clock.advance(days=2)
    begin(guest)
    clock.advance(days=1)
    calendar = guest.get("daily/calendar/").json()
    days = [(each["date"], each["state"], each["time"]) for each in calendar["attempts"]]
    assert days == [(TODAY, "solved", 45_000), ("2027-02-02", "unsolved", None)]
    span = (calendar["first"], calendar["last_closed"], calendar["today"])
    assert span == (TODAY, "2027-02-02", "2027-02-03")
