import pytest

from accounts.models import User
from accounts.players import merge_players
from leaderboard.desk.models import Report
from tests.leaderboard.desk.moderating import QUEUE, report, rows, score


def test_a_report_queues_a_run_and_leaves_it_on_the_table(moderator, guest, stranger):
    play = score(guest, "Ada")
    answer = report(stranger, play, comment="<b>Too</b> good")

    assert (answer.status_code, answer.json()) == (201, {"new": True})
    assert (moderator.listed(), rows(guest)) == ([play.id], [("Ada", 50)])
    assert "&lt;b&gt;Too&lt;/b&gt; good" in moderator.get(f"{QUEUE}{play.id}/").text
    assert play.read()["review"] is None


def test_a_repeat_does_not_reopen_a_case_but_another_reporter_does(moderator, guest, visit):
    play, reporter = score(guest, "Ada"), visit()
    report(reporter, play)
    moderator.act("approve", play)

    again = report(reporter, play)
    assert (again.status_code, again.json(), moderator.listed()) == (200, {"new": False}, [])
    report(visit(), play)
    assert moderator.listed() == [play.id]


def test_a_name_is_reported_once_wherever_it_is_seen(guest, stranger):
    first, second = score(guest, "Rude"), score(guest, "RUDE")
    assert report(stranger, first, "name").status_code == 201
    assert report(stranger, second, "name").status_code == 200
    assert report(stranger, second, "run").status_code == 201


def test_a_rename_does_not_answer_a_report_of_the_run(moderator, guest, stranger):
    play = score(guest, "Rude")
    report(stranger, play, "run")
    moderator.act("rename", play)
    assert moderator.listed() == [play.id]


def test_signing_in_keeps_reports_without_repeats(guest, stranger, visit):
    user = User.objects.create_user("Eve")
    play = score(guest, "Ada")
    report(visit(user), play, "run")
    report(stranger, play, "run")
    report(stranger, play, "name")

    merge_players(Report.objects.get(about="name").reporter, user.player)
    assert sorted(user.player.reports.values_list("about", flat=True)) == ["name", "run"]


def test_the_eleventh_report_in_an_hour_is_refused(guest, stranger, clock):
    play = score(guest, "Ada")
    stranger.start()
    assert {report(stranger, play).status_code for _ in range(10)} == {200, 201}
    assert report(stranger, play).status_code == 429
    clock.advance(hours=1)
    assert report(stranger, play).status_code == 200


def test_private_runs_and_your_own_cannot_be_reported(guest, stranger):
    assert report(stranger, guest.play()).status_code == 404
    assert report(guest, score(guest, "Ada")).json()["code"] == "own_run"
    assert not Report.objects.exists()


@pytest.mark.parametrize(
    ("about", "comment", "status"),
    [("run", "x" * 500, 201), ("run", "x" * 501, 400), ("run", "\0", 400), ("player", "", 400)],
    ids=["longest", "too long", "null character", "unknown subject"],
)
def test_what_a_report_may_hold(guest, stranger, about, comment, status):
    assert report(stranger, score(guest, "Ada"), about, comment=comment).status_code == status
