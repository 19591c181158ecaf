from datetime import timedelta

from games.models import Run


def test_a_run_is_private_until_it_is_shared_and_again_afterwards(guest, stranger):
    play = guest.play()
    run, share = f"runs/{play.id}/", f"runs/{play.id}/share/"
    assert (play.read()["shared"], stranger.get(run).status_code) == (False, 404)

    for _ in range(2):
        assert guest.put(share).json()["shared"] is True
    seen = stranger.get(run).json()
    assert (seen["replay"], seen["entry"], seen["mine"]) == (play.replay, None, False)
    assert guest.table()["results"] == []

    for _ in range(2):
        assert guest.delete(share).json()["shared"] is False
    assert stranger.get(run).status_code == 404


def test_only_its_player_shares_a_run_or_stops(guest, stranger):
    play = guest.play()
    stranger.play()
    share = f"runs/{play.id}/share/"
    assert (stranger.put(share).status_code, play.read()["shared"]) == (404, False)
    guest.put(share)
    assert (stranger.delete(share).status_code, play.read()["shared"]) == (404, True)


def test_a_run_cannot_be_shared_while_it_is_played(guest):
    answer = guest.put(f"runs/{guest.start('pipes').id}/share/")
    assert (answer.status_code, answer.json()["code"]) == (409, "still_playing")


def test_an_entered_run_stays_open(guest, stranger):
    play = guest.play(name="Ada")
    answer = guest.delete(f"runs/{play.id}/share/")
    assert (answer.status_code, answer.json()["code"]) == (409, "entered")
    assert stranger.get(f"runs/{play.id}/").status_code == 200


def test_sharing_does_not_open_a_secret_run_early(guest, stranger, clock):
    play = guest.play("pipes")
    Run.objects.update(secret_until=clock.START + timedelta(hours=1))
    assert guest.put(f"runs/{play.id}/share/").json()["secret"] is True
    assert stranger.get(f"runs/{play.id}/").json()["code"] == "secret"
    clock.advance(hours=1)
    assert stranger.get(f"runs/{play.id}/").json()["secret"] is False
