"""Names that are reported, renamed and blocked."""

import pytest

from leaderboard.desk.models import Ruling
from leaderboard.desk.tasks import remind_moderators
from leaderboard.models import Entry
from tests.leaderboard.desk.moderating import ENTRIES, LOG, QUEUE, report, rows, score


def test_a_block_after_a_rename_is_of_the_name_that_the_player_gave(moderator, guest, stranger):
    play = score(guest, "Rude")
    moderator.act("rename", play, new_name="Polite")
    page = moderator.get(f"{QUEUE}{play.id}/").text
    assert ("Block the name “Rude”" in page, "Block the name “Polite”" in page) == (True, True)
    asked = moderator.post(ENTRIES, {"action": "block", "_selected_action": Entry.objects.get().id})
    assert 'To be blocked: “<bdi translate="no">Rude</bdi>”' in asked.text

    moderator.act("block", play)
    assert stranger.play().enter("Rude").json()["code"] == "name_blocked"
    assert rows(guest) == [("Polite", 50)]

    moderator.act("block-shown", play)
    assert rows(guest) == []


@pytest.mark.parametrize("kind", ["hide", "bar", "rename"])
def test_a_names_report_stays_open_while_the_name_shows(moderator, guest, stranger, visit, kind):
    namesake, reported = score(visit(), "RUDE", 50), score(guest, "Rude", 100)
    report(stranger, reported, "name", comment="A slur")

    moderator.act(kind, reported)
    assert moderator.listed() == [namesake.id]
    assert "A slur" in moderator.get(f"{QUEUE}{namesake.id}/").text
    moderator.undo(kind)
    assert moderator.listed() == [reported.id]

    moderator.act("block", reported)
    assert moderator.listed() == []


def test_a_names_report_comes_back_with_the_name_until_it_is_approved(moderator, guest, stranger):
    first = score(guest, "Rude")
    report(stranger, first, "name")
    first.enter("Kind")
    assert moderator.listed() == []

    second = score(guest, "Rude")
    assert moderator.listed() == [second.id]
    moderator.act("hide", second)
    third = score(guest, "Rude")
    assert moderator.listed() == [third.id]

    moderator.act("approve", third)
    score(guest, "Rude", 100)
    assert (report(stranger, third, "name").status_code, moderator.listed()) == (200, [])


def test_a_names_report_outlives_the_run_that_it_had_moved_to(moderator, guest, stranger, visit):
    reported, second, third = score(guest, "Rude"), score(visit(), "Rude"), score(visit(), "Rude")
    report(stranger, reported, "name")
    moderator.act("hide", reported)
    [waiting] = moderator.listed()
    Entry.objects.get(run=waiting).run.player.delete()
    remind_moderators()
    assert moderator.listed() == list({second.id, third.id} - {waiting})


def test_undoing_a_rename_takes_back_the_games_entered_under_the_new_name(moderator, guest):
    play = score(guest, "Ada", 50)
    moderator.act("rename", play)
    score(guest, play.read()["entry"]["name"], 100)

    moderator.undo("rename")

    assert rows(guest) == [("Ada", 100)]
    assert guest.get("me/").json()["name"] == "Ada"


def test_undoing_a_rename_leaves_a_name_that_was_the_guests_own(moderator, guest, clock):
    play = score(guest, "Rude", 50)
    score(guest, "Ada", 100)
    clock.advance(1)
    moderator.act("rename", play, new_name="Ada")
    assert rows(guest) == [("Ada", 100)]
    moderator.undo("rename")
    assert rows(guest) == [("Ada", 100), ("Rude", 50)]


def test_a_rename_cannot_take_another_guests_name(moderator, guest, stranger):
    score(stranger, "Ada", 100)
    assert "Another player" in moderator.act("rename", score(guest, "Rude"), new_name="ADA")
    assert rows(guest) == [("Ada", 100), ("Rude", 50)]


@pytest.mark.parametrize("kind", ["hide", "rename", "block", "bar"])
def test_a_line_of_the_log_leads_to_its_run(moderator, guest, kind):
    play = score(guest, "Ada")
    moderator.act(kind, play)
    assert f'href="{QUEUE}{play.id}/"' in moderator.get(LOG).text
    Ruling.objects.update(run=None, made_on=None)
    assert f'href="{ENTRIES}?q=' in moderator.get(LOG).text
