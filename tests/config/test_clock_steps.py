"""Background work goes on when the server's clock is set back an hour."""

from collections import Counter
from datetime import timedelta

from celery import Celery
from celery.schedules import crontab
from django.core import mail
from django.utils import timezone

from accounts.mail_queue import send_due_mail
from accounts.models import WaitingMail
from config.serving.scheduler import Scheduler
from games.models import Run
from games.tasks import sweep
from leaderboard.desk.models import Kind, Ruling
from leaderboard.desk.spreading import spread_interrupted


def test_the_scheduler_keeps_its_pace_and_repeats_no_daily_job(clock, monkeypatch):
    app = Celery(set_as_current=False)
    jobs = {"often": 3, "seldom": 60, "noon": crontab(hour=12, minute=1)}
    app.conf.beat_schedule = {name: {"task": name, "schedule": jobs[name]} for name in jobs}
    scheduler, queued = Scheduler(app), Counter()
    monkeypatch.setattr(Scheduler, "producer", None)
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, **_: queued.update([entry.name]))

    def run_for(seconds):
        queued.clear()
        until = timezone.now() + timedelta(seconds=seconds)
        while timezone.now() < until:
            clock.advance(seconds=scheduler.tick() + 0.01)

    run_for(100)
    assert queued == {"often": 33, "seldom": 1, "noon": 1}
    clock.advance(hours=-1)
    run_for(100)
    assert queued == {"often": 33, "seldom": 1}
    run_for(3600)
    assert "noon" not in queued


def test_the_sweep_finds_lost_tasks_and_the_claims_of_dead_workers(guest, clock, monkeypatch):
    monkeypatch.setattr("games.runs.enqueue", lambda *_: None)
    lost, claimed = guest.play(), guest.play()
    Run.objects.filter(id=claimed.id).update(attempts=1, attempted_at=timezone.now())
    clock.advance(hours=-1)
    sweep()
    assert [play.read()["status"] for play in (lost, claimed)] == ["verified", "verified"]


def test_an_interrupted_ruling_is_finished(db, clock):
    Ruling.objects.create(kind=Kind.BLOCK, name="Ada", spreading_since=timezone.now())
    clock.advance(hours=-1)
    spread_interrupted()
    assert Ruling.objects.get().spreading_since is None


def test_waiting_mail_is_sent(db, clock):
    WaitingMail.objects.create(to="ada@example.org", subject="Hello", due_at=timezone.now())
    clock.advance(hours=-1)
    send_due_mail()
    assert len(mail.outbox) == 1
