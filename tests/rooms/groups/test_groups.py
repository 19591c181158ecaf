import csv

import pytest

from accounts.data import delete_player
from accounts.models import Player, User
from accounts.players import merge_players
from rooms.groups.models import Group
from rooms.models import NameReport
from tests.daily.attempting import TODAY, solve
from tests.leaderboard.desk.moderating import Moderator, rows, score
from tests.players import STARTS

REPORTS = "/admin/rooms/namereport/"


class Class:
    def __init__(self, visit):
        self.visit, self.owner = visit, visit(User.objects.create_user("Teacher"))
        answer = self.owner.post("groups/", {"name": "  Mrs Okafor's   Year 7 science class "})
        assert answer.status_code == 201, answer.content
        self.code = answer.json()["code"]
        self.path = f"groups/{self.code}/"

    def join(self, name, visitor=None):
        visitor = visitor or self.visit()
        answer = visitor.post(f"{self.path}members/", {"name": name})
        assert answer.status_code == 200, answer.content
        [own] = [each["id"] for each in answer.json()["members"] if each["you"]]
        visitor.member = f"{self.path}members/{own}/"
        visitor.member_id = own
        return visitor

    def read(self):
        return self.owner.get(self.path).json()

    def names(self):
        return [each["name"] for each in self.read()["members"] if not each["removed"]]

    def rows(self, table="rush-classic", **query):
        return rows(self.owner, table, group=self.code, **query)


@pytest.fixture
def group(visit):
    return Class(visit)


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def player_of(visitor):
    return Player.objects.get(id=visitor.get("me/").json()["player"])


def test_only_an_account_makes_one_and_its_name_is_checked(guest, group):
    assert refusal(guest.post("groups/", {"name": "Friends"})) == (403, "needs_account")
    assert group.read()["name"] == "Mrs Okafor's Year 7 science class"
    for name in ("", "x", "x" * 61):
        answer = group.owner.post("groups/", {"name": name})
        assert (answer.status_code, answer.json()["field"]) == (400, "name")
    assert group.owner.patch(group.path, {"name": "7B"}).json()["name"] == "7B"
    assert [each["name"] for each in group.owner.get("groups/").json()] == ["7B"]


def test_its_tables_hold_the_members_bests_from_before_and_after_they_joined(group, visit, clock):
    early = visit()
    score(early, "Elsewhere", 100, "BR")
    score(visit(), "Sam", 100)
    group.join("Sam", early)
    clock.advance(days=1)
    late = group.join("sam")
    score(late, "Sam")
    assert group.rows() == [("Sam", 100), ("sam 2", 50)]
    assert group.rows(period="day") == group.rows(country="DE") == [("sam 2", 50)]
    first = late.table(group=group.code.lower(), limit=1)
    assert (first["me"]["rank"], first["me"]["name"]) == (2, "sam 2")
    assert late.client.get(first["next"]).json()["results"] == [first["me"]]
    clock.advance(days=9)
    won = late.get("leaderboards/rush-classic/winners/", period="day", group=group.code).json()
    assert [(row["period"]["first_day"], row["name"]) for row in won["results"]] == [
        ("2027-02-01", "sam 2"),
        ("2027-01-31", "Sam"),
    ]


def test_the_daily_can_be_seen_for_the_group(group, stranger):
    solve(stranger, name="Other")
    solve(group.join("Sam"), name="Sam")
    assert group.rows(f"daily-{TODAY}") == [("Sam", None)]


def test_only_members_see_it_and_only_its_owner_runs_it(group, stranger, visit):
    member, other = group.join("Sam"), group.join("Kim")
    stranger.play()
    tables = ("leaderboards/rush-classic/", "leaderboards/rush-classic/winners/")
    for outsider in (stranger, visit()):
        for path in (group.path, *tables):
            answer = outsider.get(path, group=group.code, period="day")
            assert refusal(answer) == (403, "not_member")
            assert "Sam" not in answer.text
        assert refusal(outsider.post(f"{group.path}reports/")) == (403, "not_member")
    for visitor, code in ((member, "not_owner"), (stranger, "not_member")):
        answers = [
            visitor.patch(group.path, {"name": "Mine"}),
            visitor.delete(group.path),
            visitor.delete(other.member),
            visitor.delete(f"{other.member}removal/"),
            visitor.post(f"{group.path}link/"),
            visitor.post(f"{group.path}rooms/", STARTS["pipes"]),
            visitor.get(f"{group.path}results/", table="rush-classic"),
        ]
        assert set(map(refusal, answers)) == {(403, code)}
    for code in ("NOSUCHGROUP", "%00"):
        assert refusal(stranger.get(f"groups/{code}/")) == (404, "not_found")


def test_a_member_leaves_and_returns_but_one_who_was_removed_needs_the_owner(group):
    sam = group.join("Sam")
    play = score(sam, "Sam")
    sam.delete(sam.member)
    assert (group.names(), group.rows()) == (["Teacher"], [])
    play.enter("Sam", "FR")
    group.join("Sam", sam)
    assert group.rows(country="FR") == [("Sam", 50)]

    group.owner.delete(sam.member)
    assert (group.rows(), sam.get("groups/").json()) == ([], [])
    assert refusal(sam.post(f"{group.path}members/", {"name": "New"})) == (403, "removed")
    assert refusal(sam.get("leaderboards/rush-classic/", group=group.code)) == (403, "removed")
    group.owner.delete(f"{sam.member}removal/")
    group.join("Sam", sam)
    assert group.rows() == [("Sam", 50)]
    assert refusal(group.owner.delete(group.join("Any", group.owner).member))[1] == "owner_stays"


def test_a_new_link_closes_the_old_one_and_keeps_the_members(group, stranger):
    sam = group.join("Sam")
    code = group.owner.post(f"{group.path}link/").json()["code"]
    assert stranger.post(f"{group.path}members/", {"name": "Kim"}).status_code == 404
    assert [each["code"] for each in sam.get("groups/").json()] == [code]


def test_a_group_has_at_most_500_members(group, stranger):
    made = Group.objects.get()
    players = Player.objects.bulk_create(Player() for _ in range(498))
    made.members.bulk_create(made.members.model(group=made, player=each) for each in players)
    last = group.join("Last")
    assert refusal(stranger.post(f"{group.path}members/", {"name": "Kim"})) == (409, "group_full")
    group.join("Renamed", last)
    group.owner.delete(last.member)
    group.join("Kim", stranger)


def test_the_owners_room_invites_the_members_while_it_is_in_use(group, clock):
    sam = group.join("Sam")
    code = group.owner.post(f"{group.path}rooms/", STARTS["pipes"]).json()["code"]
    assert sam.get(group.path).json()["room"] == code
    room = sam.post(f"rooms/{code}/players/", {"name": "Sam"}).json()
    assert [each["name"] for each in room["players"]] == ["Teacher", "Sam"]
    clock.advance(hours=3)
    assert sam.get(group.path).json()["room"] is None


def test_the_csv_keeps_names_as_text_and_lists_who_has_not_played(group):
    play = score(group.join('=1+1,"x"'), "Sam", 100)
    answer = group.owner.get(f"{group.path}results/", table="rush-classic", period="week")
    assert "rush-classic-week-2027-01-25.csv" in answer["Content-Disposition"]
    lines = list(csv.DictReader(answer.content.decode("utf-8-sig").splitlines()))
    assert [(each["rank"], each["name"], each["score"], each["run"]) for each in lines] == [
        ("1", '\'=1+1,"x"', "100", play.id),
        ("", "Teacher", "", ""),
    ]


def test_moderators_reach_a_members_name_and_the_groups(group):
    sam, rude, moderator = group.join("Sam"), group.join("Rude"), Moderator()
    score(rude, "Polite")
    for about in ({"member": rude.member_id}, {}):
        assert sam.post(f"{group.path}reports/", about).status_code == 201
    of_member, of_group = NameReport.objects.order_by("id").values_list("id", flat=True)
    moderator.act_on_rows(REPORTS, "rename", [of_member], reason="Rude", new_name="Kim")
    moderator.act_on_rows(REPORTS, "block_name", [of_group], reason="Rude")
    assert (group.rows(), group.read()["name"]) == ([("Kim", 50)], "Unnamed group")
    moderator.undo("rename")
    assert group.names() == ["Teacher", "Sam", "Rude"]


@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize("account_is_in", [False, True])
def test_signing_in_brings_the_group_and_any_removal(group, visit, account_is_in, removed):
    ada = visit(User.objects.create_user("Ada"))
    score(ada, "Ada", 100)
    if account_is_in:
        group.join("Ada", ada)
    guest = group.join("Guest")
    score(guest, "Guest", country="FR")
    if removed:
        group.owner.delete(guest.member)
    merge_players(player_of(guest), player_of(ada))
    assert group.names() == (["Teacher"] if removed else ["Teacher", "Ada"])
    assert group.rows() + group.rows(country="FR") == (
        [] if removed else [("Ada", 100), ("Ada", 50)]
    )


def test_the_download_and_deletion_reach_groups(group):
    sam, kim = group.join("Sam"), group.join("Kim")
    score(sam, "Sam")
    assert [each["name"] for each in sam.get("me/data/").json()["groups"]] == ["Sam"]
    assert [each["code"] for each in group.owner.get("me/data/").json()["own_groups"]] == [
        group.code
    ]
    delete_player(player_of(sam))
    assert (group.names(), group.rows()) == (["Teacher", "Kim"], [])
    delete_player(player_of(group.owner))
    assert kim.get("groups/").json() == []
