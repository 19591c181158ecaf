import pytest
from django.core.management import call_command

from games import verdicts, verification
from games.models import Run
from games.signals import run_verified
from games.tasks import sweep


@pytest.fixture
def lost_tasks(monkeypatch):
    monkeypatch.setattr("games.runs.enqueue", lambda *_: None)


@pytest.fixture
def verdicts_given():
    given = []

    def note(run, **_):
        given.append(str(run.id))

    run_verified.connect(note)
    yield given
    run_verified.disconnect(note)


def test_a_task_that_runs_twice_gives_one_verdict(guest, clock, verdicts_given):
    play = guest.play()
    clock.advance(minutes=1)
    verification.verify(play.id)
    assert verdicts_given == [play.id]


def test_the_sweep_finds_a_lost_task_and_the_wait_does_not_make_it_late(guest, clock, lost_tasks):
    play = guest.play(name="Ada")
    assert (play.read()["status"], guest.table()["results"]) == ("pending", [])
    clock.advance(hours=2)
    sweep()
    assert play.read()["status"] == "verified"
    assert [row["name"] for row in guest.table()["results"]] == ["Ada"]


def test_a_run_that_crashes_the_verifier_is_set_aside_and_can_be_retried(guest, clock, lost_tasks):
    poison, sound = guest.start(), guest.start()
    poison.finish()
    sound.finish()
    Run.objects.filter(id=poison.id).update(header={})
    for _ in range(verification.MAX_ATTEMPTS):
        clock.advance(seconds=11)
        with pytest.raises(ValueError, match="Unknown version"):
            verification.verify(poison.id)
        sweep()
        assert sound.read()["status"] == "verified"
    clock.advance(seconds=11)
    sweep()
    assert (poison.read()["status"], poison.read()["reason"]) == ("unranked", verdicts.SET_ASIDE)

    Run.objects.filter(id=poison.id).update(header=poison.header)
    call_command("retry_runs")
    sweep()
    assert poison.read()["status"] == "verified"
