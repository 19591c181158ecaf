from random import Random

from accounts.tasks import send_waiting_mail
from config.celery import app
from leaderboard.desk.demo import tactics
from leaderboard.desk.demo.hands import Person
from leaderboard.desk.models import Case
from leaderboard.desk.tasks import remind_moderators
from tests.leaderboard.desk.moderating import QUEUE, Moderator, report, rows, score, scripted


def test_a_scripted_run_is_held_until_it_is_approved(moderator, guest):
    play = scripted(guest)

    run = play.read()
    assert (run["status"], run["ranks"], run["review"]["visibility"]) == ("verified", None, "held")
    assert "no time to look" in run["review"]["notice"]
    assert (rows(guest, "classic-4"), moderator.listed()) == ([], [play.id])
    assert f"solved in {play.moves[-1][0]} ms" in moderator.get(f"{QUEUE}{play.id}/").text

    moderator.act("approve", play)
    assert (rows(guest, "classic-4"), moderator.listed()) == ([("Bot", None)], [])
    assert play.read()["review"] is None
    moderator.undo("approve")
    assert (rows(guest, "classic-4"), moderator.listed()) == ([], [play.id])


def test_the_player_is_told_before_entering(guest):
    assert scripted(guest, name=None).read()["review"]["visibility"] == "held"


def test_a_run_entered_before_its_verdict_is_held_too(guest, monkeypatch):
    queued = []
    monkeypatch.setattr("games.runs.enqueue", lambda *call: queued.append(call))
    play = scripted(guest)
    assert play.read()["status"] == "pending"
    [(verify, run_id)] = queued
    verify(run_id)
    assert (play.read()["status"], rows(guest, "classic-4")) == ("verified", [])


def test_a_quick_player_on_a_bad_connection_is_not_flagged(guest):
    play = guest.start("pipes", size=9)
    moves = tactics.play(play.header, Person(Random(1), 300))
    # After a long silence, everything arrives at once in many small batches.
    for move in moves[:-1]:
        play.send([move], at=moves[-1][0] + 3_000)
    play.finish(moves[-1:], at=moves[-1][0] + 4_000)
    play.enter("Ada")
    assert rows(guest, "classic-9") == [("Ada", None)]
    assert not Case.objects.exists()


def test_moderators_get_a_mail_each_while_anything_waits(moderator, guest, stranger, mailoutbox):
    Moderator("Max")
    remind_moderators()
    assert mailoutbox == []

    scripted(guest)
    report(stranger, score(guest, "Ada"))
    remind_moderators()
    send_waiting_mail()
    assert [mail.recipients() for mail in mailoutbox] == [["max@example.org"], ["mo@example.org"]]
    assert mailoutbox[0].subject == "Pipeyard: 2 runs wait for a moderator"
    assert "until approved: 1" in mailoutbox[0].body
    assert QUEUE in mailoutbox[0].body


def test_the_mail_is_scheduled_daily():
    app.finalize()
    schedule = app.conf.beat_schedule[remind_moderators.name]["schedule"]
    assert (schedule.hour, schedule.minute, len(schedule.day_of_week)) == ({8}, {0}, 7)
