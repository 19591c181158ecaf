import pytest
from django.contrib.sessions.models import Session

from accounts.models import Player, User
from games.models import Run
from games.tasks import clear_out, close_abandoned
from tests.plays import scoring_moves


def test_an_abandoned_rush_run_is_verified_as_it_stands_and_can_be_entered(
    guest, django_capture_on_commit_callbacks
):
    play, puzzle = guest.start("rush"), guest.start("pipes")
    play.send(scoring_moves(play.header))
    for minutes, status in [(60, "playing"), (62, "verified")]:
        play.wait_until(minutes * 60_000)
        with django_capture_on_commit_callbacks(execute=True):
            close_abandoned()
        assert play.read()["status"] == status
    assert play.read()["outcome"]["score"] == 50
    assert play.enter().json()["ranks"]["world"] == 1
    assert puzzle.read()["status"] == "playing"


def test_a_guest_and_their_session_last_a_year_from_the_last_visit(guest, clock):
    guest.play()
    clock.advance(days=300)
    guest.get("me/")
    clock.advance(days=365)
    clear_out()
    assert (Session.objects.count(), Player.objects.count(), Run.objects.count()) == (1, 1, 1)
    clock.advance(days=4)
    clear_out()
    assert (Session.objects.count(), Player.objects.count(), Run.objects.count()) == (0, 0, 0)


def entered(visitor):
    visitor.play(name="Ada")


def entered_and_unshared(visitor):
    entered(visitor)
    Run.objects.update(shared=False)


def shared(visitor):
    Run.objects.filter(id=visitor.play().id).update(shared=True)


def registered(visitor):
    visitor.play()
    Player.objects.update(user=User.objects.create(username="Ada"))


def saved(visitor):
    play = visitor.start("pipes")
    play.send([[100, "lock", 0]])
    save = {"revision": 0, "replay": play.replay, "clock": 200, "run": play.id}
    assert visitor.put("saves/classic/", save).json()["run"] == play.id


@pytest.mark.parametrize("hold", [entered, entered_and_unshared, shared, registered, saved])
def test_whoever_holds_something_is_kept_with_their_runs(guest, stranger, clock, hold):
    hold(guest)
    kept = {run.id: run.replay() for run in Run.objects.all()}
    stranger.play()
    clock.advance(days=3650)
    clear_out()
    assert Player.objects.count() == 1
    assert {run.id: run.replay() for run in Run.objects.all()} == kept
