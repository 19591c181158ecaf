"""Neither withdrawing an entry nor renaming an account is a way around the desk."""

import pytest

from tests.accounts.forms import me, sign_up
from tests.leaderboard.desk.moderating import ENTRIES, QUEUE, report, rows, score, scripted


def withdraw(play):
    assert play.visitor.delete(f"runs/{play.id}/entry/").json()["entry"] is None


def test_a_hold_stays(guest, moderator):
    play = scripted(guest)
    withdraw(play)
    play.enter("Another")
    assert (rows(guest, "classic-4"), moderator.listed()) == ([], [play.id])


@pytest.mark.parametrize("ruled_first", [True, False])
@pytest.mark.parametrize(("kind", "shown"), [("hide", []), ("bar", []), ("rename", [("Mild", 50)])])
def test_a_ruling_stays(guest, moderator, kind, shown, ruled_first):
    play = score(guest, "Rude")
    steps = [lambda: moderator.act(kind, play, new_name="Mild"), lambda: withdraw(play)]
    for step in steps if ruled_first else reversed(steps):
        step()
    assert rows(guest) == []
    play.enter("Rude")
    assert rows(guest) == shown


@pytest.mark.parametrize("about", ["run", "name"])
def test_a_report_stays_open(guest, stranger, moderator, about):
    play = score(guest, "Rude")
    report(stranger, play, about)
    withdraw(play)
    assert moderator.listed() == [play.id]
    assert "Withdrawn" in moderator.get(f"{QUEUE}{play.id}/").text
    assert "Withdrawn" in moderator.get(ENTRIES).text
    play.enter("Rude")
    assert moderator.listed() == [play.id]


def test_an_approval_does_not_put_a_withdrawn_entry_back(guest, moderator):
    play = scripted(guest)
    withdraw(play)
    moderator.act("approve", play)
    assert (rows(guest, "classic-4"), moderator.listed()) == ([], [])


def test_an_account_keeps_a_moderators_name_until_that_is_undone(guest, moderator):
    sign_up(guest, "Rude")
    moderator.act("rename", score(guest, "Rude"), new_name="Mild")

    assert guest.put("me/", {"name": "Rude too"}).json()["code"] == "name_moderated"
    assert (me(guest)["name"], rows(guest)) == ("Rude", [("Mild", 50)])
    moderator.undo("rename")
    assert guest.put("me/", {"name": "Ada"}).status_code == 200
    assert rows(guest) == [("Ada", 50)]


def test_an_account_cannot_take_a_name_that_it_lost_as_a_guest(guest, moderator):
    moderator.act("rename", score(guest, "Rude"))
    sign_up(guest, "Ada")
    assert guest.put("me/", {"name": "RUDE"}).json()["code"] == "name_moderated"


def test_an_account_can_leave_a_blocked_name_but_not_take_one(guest, stranger, moderator):
    sign_up(guest, "Rude")
    moderator.act("block", score(guest, "Rude"))
    moderator.act("block", score(stranger, "Worse"))

    assert guest.put("me/", {"name": "w0rse"}).json()["code"] == "name_blocked"
    guest.put("me/", {"name": "Ada"})
    assert rows(guest) == [("Ada", 50)]


def test_a_report_of_an_accounts_name_comes_back_with_the_name(guest, stranger, moderator, clock):
    sign_up(guest, "Rude")
    play = score(guest, "Rude")
    report(stranger, play, "name")
    guest.put("me/", {"name": "Ada"})
    assert moderator.listed() == []

    clock.advance(days=30)
    guest.put("me/", {"name": "Rude"})
    moderator.force_login(moderator.user)
    assert moderator.listed() == [play.id]
