import json

import pytest
from django.core.management import call_command

from accounts.data import delete_player
from accounts.models import Player
from accounts.players import merge_players
from duels import ratings
from duels.models import Rating, Side
from tests.duels.duelling import Pair, rating_of, swept, table
from tests.players import Play


def figures():
    return sorted(Rating.objects.filter(listed=True).values_list("name", "mu", "sigma", "duels"))


def rebuilt():
    Rating.objects.all().delete()
    Side.objects.exclude(member=None).update(mu=0, sigma=1, new_mu=None, new_sigma=None)
    call_command("rebuild_ratings")
    return figures()


def player_of(visitor):
    return Player.objects.get(id=visitor.get("me/").json()["player"])


def answer_report_of_leader(reporter, moderator, action, **more):
    row = reporter.get("duels/ratings/").json()["results"][0]["id"]
    assert reporter.post(f"duels/ratings/{row}/reports/").status_code == 201
    page = "/admin/rooms/namereport/"
    reports = [each.id for each in moderator.get(page).context["cl"].result_list]
    moderator.act_on_rows(page, action, reports, reason="Because.", **more)


@pytest.fixture
def held(ada, ben, settings):
    """Ada has beaten Ben with moves too quick for a hand."""
    settings.FAIR_PLAY = True
    pair = Pair(ada, ben).won_by(ada, Play.finish)
    settings.FAIR_PLAY = False
    return pair


def test_the_tables_of_the_world_and_of_a_country(ada, ben, cy):
    Pair(ada, ben).won_by(ben)
    Pair(ada, cy).won_by(cy)

    assert (table(ada), table(ada, country="de")) == (["Ben", "Cy", "Ada"], ["Cy", "Ada"])
    own = ada.get("duels/").json()
    assert (own["rating"]["world"], own["rating"]["country"], len(own["duels"])) == (3, 2, 2)
    first = ada.get("duels/ratings/", limit=2).json()
    assert (first["me"]["rank"], "cursor=2" in first["next"]) == (3, True)
    assert table(ada, cursor=2) == ["Ada"]


def test_a_provisional_rating_is_marked_and_comes_after_the_others(ada, ben, cy, monkeypatch):
    monkeypatch.setattr(ratings, "PROVISIONAL_DUELS", 2)
    Pair(ada, ben).won_by(ben)
    Pair(ada, cy).won_by(cy)

    rows = ada.get("duels/ratings/").json()["results"]

    marks = [(row["name"], row["provisional"]) for row in rows]
    assert marks == [("Ada", False), ("Ben", True), ("Cy", True)]


def test_a_held_run_is_rated_once_approved_as_if_it_had_never_waited(held, ada, cy, moderator):
    assert (held.read()["unrated"], figures()) == ("held", [])
    assert sorted(moderator.listed()) == sorted(play.id for play in held.plays)
    later = Pair(ada, cy).won_by(cy)
    moderator.act("approve", held.plays[0])
    swept()
    assert held.read()["unrated"] == "held"

    moderator.act("approve", held.plays[1])
    swept()

    assert held.read()["unrated"] is None
    assert later.sides("rating")[0] == held.sides("new_rating")[0] > 1500
    assert figures() == rebuilt()


def test_a_hidden_run_loses_the_duel(held, ada, moderator):
    moderator.act("hide", held.plays[0])
    swept()

    assert held.sides("result") == ["lost", "won"]
    assert rating_of(ada) < 1500


def test_a_bar_takes_back_a_players_duels_until_it_is_undone(ada, ben, moderator):
    pair = Pair(ada, ben).won_by(ada)
    before = figures()

    answer_report_of_leader(ben, moderator, "bar")
    swept()

    assert (pair.read()["unrated"], rating_of(ben), table(ben)) == ("barred", None, [])
    moderator.undo("bar")
    swept()
    assert figures() == before


@pytest.mark.parametrize(
    ("action", "more", "names"),
    [("rename", {"new_name": "Ann"}, ["Ann", "Ben"]), ("block_name", {}, ["Ben"])],
)
def test_a_name_on_the_table_can_be_reported(ada, ben, moderator, action, more, names):
    Pair(ada, ben).won_by(ada)

    answer_report_of_leader(ben, moderator, action, **more)

    assert table(ben) == names


def test_the_table_follows_a_new_name(ada, ben):
    Pair(ada, ben).won_by(ada)

    ada.put("me/", {"name": "Adele"})

    assert table(ben) == ["Adele", "Ben"]


def test_a_deleted_rival_leaves_no_name_and_changes_no_rating(ada, ben, cy):
    Pair(ben, cy).won_by(ben)
    pair = Pair(ada, ben).won_by(ada)
    others = [row for row in figures() if row[0] != "Ben"]

    delete_player(player_of(ben))

    assert (pair.sides("name"), pair.sides("result")) == (["Ada", None], ["won", "lost"])
    assert figures() == others == rebuilt()


def test_deleting_an_account_in_a_duel_is_leaving(ada, ben):
    pair = Pair(ada, ben)
    pair.boards()

    delete_player(player_of(ben))
    swept(), swept()

    assert (pair.sides("result"), rating_of(ada) > 1500) == (["won", "lost"], True)


def test_a_guests_duel_follows_them_into_an_account_and_stays_unrated(ada, ben, guest):
    Pair(guest, ben).won_by(guest)

    merge_players(player_of(guest), player_of(ada))

    [duel] = ada.get("duels/").json()["duels"]
    [side] = [side for side in duel["sides"] if side["you"]]
    assert (side["result"], side["rating"], rebuilt()) == ("won", None, [])


def test_the_download_has_ones_own_side(ada, ben):
    pair = Pair(ada, ben).won_by(ada)

    data = json.loads(ada.get("me/data/").getvalue())

    assert [(duel["code"], duel["wins"]) for duel in data["duels"]] == [(pair.code, 2)]
    assert round(data["duel_rating"]["mu"]) == rating_of(ada)
    assert '"Ben"' not in json.dumps(data)
