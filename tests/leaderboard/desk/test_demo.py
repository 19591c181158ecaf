import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player, User
from games.models import Run
from leaderboard.desk.models import Case, Report, Ruling
from leaderboard.models import Entry, Standing
from rooms.groups.models import Group
from rooms.models import Room
from tests.daily.attempting import TODAY
from tests.leaderboard.desk.moderating import ENTRIES, rows, score


def test_the_demo_fills_tables_and_queue_and_leaves_no_trace(moderator, guest):
    call_command("demo", players=2)

    assert {name for name, _ in rows(guest, "classic-6")} == {"Mira (sim)", "Kenji (sim)"}
    assert not Run.objects.filter(status__in=["playing", "pending", "rejected"]).exists()
    held = Case.objects.filter(visibility="held").values_list("shown_name", flat=True)
    assert sorted(held) == ["Blur (sim)", "Clockwork (sim)", "Oracle (sim)"]
    assert len(moderator.listed()) == 5
    people = {"Mira (sim)", "Kenji (sim)"}
    assert {name for name, _ in rows(guest, f"daily-{TODAY}")} == people
    assert guest.get("leaderboards/rush-classic/winners/", period="day").json()["results"]
    assert {row["name"] for row in guest.get("duels/ratings/").json()["results"]} == people
    code = Group.objects.get().code
    guest.post(f"groups/{code}/members/", {"name": "Real"})
    assert {name for name, _ in rows(guest, group=code, period="week")} == people
    with pytest.raises(CommandError, match="--remove"):
        call_command("demo")

    moderator.act_on_rows(ENTRIES, "block", [Entry.objects.first().id], reason="Trying it")
    score(guest, "Real")
    call_command("demo", remove=True)
    assert rows(guest) == [("Real", 50)]
    left = [model.objects.count() for model in (Run, Standing, Case, Report, Ruling)]
    assert left == [1, 2, 0, 0, 0]
    assert [model.objects.count() for model in (Group, Room, User)] == [0, 0, 1]
    assert [player.name for player in Player.objects.filter(user=None)] == ["Real"]


def test_the_demo_leaves_a_site_with_real_entries_alone(guest):
    score(guest, "Real")
    with pytest.raises(CommandError, match="real entries"):
        call_command("demo")
    assert Player.objects.count() == 1
