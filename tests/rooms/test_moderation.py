import pytest
from django.core import mail

from accounts.models import Player, User
from accounts.players import merge_players
from leaderboard.desk.models import Kind, Ruling
from leaderboard.desk.rulings import rule, undo
from rooms.models import Member, NameReport
from rooms.reports import mail_about_names
from tests.leaderboard.desk.moderating import Moderator
from tests.rooms.gathering import refusal

LIST = "/admin/rooms/namereport/"


@pytest.fixture
def moderator(db, clock):
    return Moderator()


@pytest.fixture
def reported(party):
    """Ada has reported Ben's name."""
    answer = party.host.post(f"{party.path}players/2/reports/", {"comment": "<b>rude</b>"})
    assert answer.status_code == 201
    return party


def answer(moderator, action, **more):
    chosen = NameReport.objects.values_list("id", flat=True)[:1]
    form = {"action": action, "_selected_action": [*chosen], "reason": "Because.", **more}
    assert moderator.post(LIST, form).status_code == 302


def waiting(moderator):
    return [report.name for report in moderator.get(LIST).context["cl"].result_list]


def test_a_report_reaches_the_desk_once_and_as_text(reported, moderator, guest):
    again = reported.host.post(f"{reported.path}players/2/reports/")

    assert (again.status_code, waiting(moderator)) == (200, ["Ben"])
    assert "&lt;b&gt;rude" in moderator.get(LIST).text
    assert refusal(reported.host.post(f"{reported.path}players/1/reports/")) == (400, "own_name")
    assert guest.client.get(LIST).status_code == 302


def test_moderators_are_reminded(reported, moderator, django_capture_on_commit_callbacks):
    User.objects.update(email="moderator@example.org")
    with django_capture_on_commit_callbacks(execute=True):
        mail_about_names()

    assert LIST in mail.outbox[0].body


def test_an_approval_closes_every_report_of_the_name(reported, moderator):
    reported.players[2].post(f"{reported.path}players/2/reports/")

    answer(moderator, "approve")

    assert (waiting(moderator), reported.names()[1]) == ([], "Ben")


@pytest.mark.parametrize("action", ["rename", "block_name", "bar"])
def test_a_ruling_takes_the_name_out_of_the_room_until_it_is_undone(reported, moderator, action):
    reported.play_round(1, 0, 2)

    answer(moderator, action)

    assert waiting(moderator) == []
    assert reported.names()[1].startswith("Player ")
    assert "Ben" not in str(reported.read())
    undo(Ruling.objects.get().id, User.objects.get(), "A mistake.")
    assert (waiting(moderator), reported.names()[1]) == (["Ben"], "Ben")


def test_a_renamed_player_cannot_take_the_name_again(reported, moderator):
    answer(moderator, "rename", new_name="Bob")

    assert reported.join(reported.players[1], "Ben")["you"]["name"] == "Bob"


def test_a_block_on_the_tables_reaches_rooms(reported, moderator, guest, stranger):
    play = guest.play(name="ben")

    rule(Kind.BLOCK, play.id, User.objects.get(), "Rude.")

    assert "Ben" not in reported.names()
    assert waiting(moderator) == []
    joining = stranger.post(f"{reported.path}players/", {"name": "Ben"})
    assert refusal(joining) == (400, "name_blocked")


def test_a_report_follows_its_player_into_an_account(reported):
    account = Player.objects.create(user=User.objects.create(username="Grace"))

    merge_players(Member.objects.get(name="Ben").player, account)

    assert NameReport.objects.get().player == account
