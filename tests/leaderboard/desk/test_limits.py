"""What moderators cannot do, and who is one."""

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command
from django.db.migrations import RunPython
from django.db.migrations.loader import MigrationLoader

from accounts.models import User
from daily.models import Puzzle
from daily.tasks import deal_week
from games.models import Batch, Run
from leaderboard.desk.models import Ruling
from tests.daily.attempting import begin, finish, solve
from tests.leaderboard.desk.moderating import (
    ENTRIES,
    LOG,
    QUEUE,
    TABLES,
    Moderator,
    report,
    rows,
    score,
    scripted,
)

LISTS = (QUEUE, ENTRIES, LOG, TABLES)
CSV = f"{TABLES}rush-classic.csv"


def test_the_migration_gives_the_group_one_permission(db):
    # It runs anew, since an earlier test may have emptied the database.
    Group.objects.all().delete()
    migration = MigrationLoader(None).get_migration("desk", "0001_initial")
    (add_group,) = (step for step in migration.operations if isinstance(step, RunPython))
    add_group.code(apps, None)
    permissions = Group.objects.get(name="Moderators").permissions
    assert list(permissions.values_list("codename", flat=True)) == ["moderate"]


def test_the_command_adds_lists_and_removes(db, client, capsys):
    client.force_login(User.objects.create_user("Zoë", "zoe@example.org"))
    assert client.get(QUEUE).status_code == 302
    call_command("moderators", "add", " ZOË ")
    call_command("moderators")
    assert client.get(QUEUE).status_code == 200
    assert capsys.readouterr().out.endswith("/admin/.\nZoë\n")

    call_command("moderators", "remove", "Zoe@example.org")
    assert client.get(QUEUE).status_code == 302
    with pytest.raises(CommandError, match="must sign up first"):
        call_command("moderators", "add", "Nobody")


def test_other_staff_cannot_use_the_desk(client, guest):
    page = f"{QUEUE}{score(guest, 'Ada').id}/"
    client.force_login(User.objects.create_user("Staff", is_staff=True))
    assert {client.get(each).status_code for each in (*LISTS, CSV, page)} == {403}
    assert client.post(page, {"kind": "hide", "reason": "No"}).status_code == 403


def test_a_moderator_can_view_the_desk_and_nothing_else_and_edit_nothing(moderator, rf):
    request = rf.get("/admin/")
    request.user = moderator.user
    rights = {
        (model._meta.label, right)
        for model, page in admin.site._registry.items()
        for right, granted in page.get_model_perms(request).items()
        if granted
    }
    models = ("desk.Case", "desk.ListedEntry", "desk.ListedTable", "desk.Ruling")
    assert rights == {(model, "view") for model in (*models, "rooms.NameReport")}


def test_a_moderator_cannot_edit_a_score_or_a_log(moderator, guest):
    play = score(guest, "Ada")
    moderator.act("verify", play, outcome='{"score": 9000}', score=9000, moves="[]")
    entry, ruling = Run.objects.get().entry.id, Ruling.objects.get().id
    for page, key in ((QUEUE, play.id), (ENTRIES, entry), (LOG, ruling)):
        for ending in ("add/", f"{key}/change/", f"{key}/delete/"):
            assert moderator.post(page + ending, {"post": "yes"}).status_code == 404
        moderator.act_on_rows(page, "delete_selected", [key], post="yes")
    assert (rows(guest), Batch.objects.get().moves) == ([("Ada", 50)], play.moves)
    assert Ruling.objects.count() == 1


def test_a_moderator_cannot_raise_their_rights(moderator):
    group = Group.objects.get(name="Moderators")
    for page in (f"auth/group/{group.id}/change/", f"accounts/user/{moderator.user.id}/change/"):
        assert moderator.post(f"/admin/{page}", {"is_superuser": "on"}).status_code in (403, 404)


def test_a_moderator_cannot_rule_on_their_own_games(moderator, visit):
    play = scripted(visit(moderator.user))
    assert "another moderator" in moderator.act("approve", play)
    Moderator("Max").act("bar", play)
    assert "another moderator" in moderator.undo("bar")
    assert list(Ruling.objects.values_list("kind", "undone_at")) == [("bar", None)]


def test_a_moderator_sees_no_email_and_cannot_search_for_one(moderator, visit):
    play = score(visit(User.objects.create_user("Ada", "ada@example.org")), "Ada")
    report(visit(User.objects.create_user("Eve", "eve@example.org")), play)
    moderator.act("verify", play)
    for page in (*LISTS, CSV, f"{QUEUE}{play.id}/"):
        answer = moderator.get(page)
        assert (answer.status_code, b"@example.org" in answer.getvalue()) == (200, False)
    for page in (QUEUE, ENTRIES):
        assert moderator.listed(page, q="ada@example.org") == []
        assert moderator.get(page, {"run__player__user__email__startswith": "a"}).status_code == 400


def test_a_private_run_stays_private(moderator, guest):
    assert moderator.get(f"{QUEUE}{guest.play().id}/").status_code == 404


def test_todays_board_shows_only_in_a_questioned_run_after_ones_own_attempt(
    moderator, visit, settings, clock
):
    flagged = solve(visit(), time=500, name="Bot")
    settings.FAIR_PLAY = False
    reported, other = solve(visit(), name="Ada"), solve(visit(), name="Eve")
    report(visit(), reported)
    report(visit(), other, "name")
    moderator.act("hide", other)

    def shown():
        plays = (flagged, reported, other)
        return [play.header["board"] in moderator.get(f"{QUEUE}{play.id}/").text for play in plays]

    assert shown() == [False, False, False]
    attempt = begin(visit(moderator.user))
    assert shown() == [False, False, False]
    finish(attempt)
    assert shown() == [True, True, False]
    clock.advance(hours=13)
    assert shown() == [True, True, True]


def test_a_moderator_sees_no_later_daily_board(moderator, guest, stranger, visit):
    deal_week()
    play = solve(guest, name="Ada")
    report(stranger, play)
    solve(visit(moderator.user))
    pages = ("/admin/", *LISTS, f"{QUEUE}{play.id}/", "/admin/daily/", "/admin/daily/puzzle/")
    text = "".join(moderator.get(page).text for page in pages)
    boards = Puzzle.objects.values_list("board", flat=True)
    assert len(boards) > 1
    assert [board for board in boards if board in text] == [play.header["board"]]
