import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import serializers

from accounts.models import User
from daily.models import Tally
from leaderboard.models import Bucket
from tests.accounts.forms import PASSWORD, me, sign_in, submit
from tests.accounts.lived_in import play_everything


def delete(visitor):
    owner = visitor.client.get("/accounts/delete/").context["owner"]
    assert "Everything is deleted" in submit(visitor, "/accounts/delete/", owner=owner).text


def whole_database():
    rows = [row for model in apps.get_models() for row in model._default_manager.all()]
    sessions = [session.get_decoded() for session in Session.objects.all()]
    return serializers.serialize("json", rows) + str(sessions)


def test_the_download_holds_all_of_mine_and_no_secret(ada, stranger):
    theirs = stranger.play(name="Bob")
    mine = play_everything(ada)
    answer = ada.get("me/data/")
    data = answer.json()

    assert "attachment" in answer["Content-Disposition"]
    assert (data["player"]["name"], data["account"]["email"]) == ("Ada", "ada@example.com")
    assert {run["id"]: run["replay"] for run in data["runs"]} == {
        play.id: play.replay for play in mine.values()
    }
    assert mine["entered"].id in [entry["run"] for entry in data["entries"]]
    assert [day["run"] for day in data["daily"]] == [mine["old daily"].id, mine["entered daily"].id]
    assert [save["replay"] for save in data["saves"]] == [mine["playing"].replay]
    assert (data["bests"], data["preferences"]) == ({"connect-5": 4321}, {"colour": "verdigris"})
    for secret in (theirs.id, User.objects.get().password, ada.client.session.session_key):
        assert secret not in answer.text


def test_a_visitor_who_has_not_played_downloads_nothing(guest):
    assert guest.get("me/data/").json() == {"version": 1, "player": None, "account": None}


@pytest.mark.parametrize("registered", [True, False])
def test_deleting_leaves_no_trace_and_the_tables_right(request, guest, stranger, registered):
    if registered:
        request.getfixturevalue("ada")
        sign_in(guest)
    mine = play_everything(guest)
    guest.play(name="Ada", country="NO")
    theirs = stranger.play(name="Bob")
    traces = [me(guest)["player"], '"Ada"', "verdigris", *(play.id for play in mine.values())]
    assert all(trace in whole_database() for trace in traces)

    submit(guest, "/accounts/reauthenticate/", password=PASSWORD)
    delete(guest)

    left = whole_database()
    assert [trace for trace in [*traces, "ada@example.com"] if trace in left] == []
    assert me(guest)["player"] is None
    assert [(row["rank"], row["run"]) for row in guest.table()["results"]] == [(1, theirs.id)]
    assert guest.table(country="NO")["results"] == []
    assert sum(Tally.objects.values_list("count", flat=True)) == 0
    assert sum(Bucket.objects.filter(scope="").values_list("count", flat=True)) == 1


def test_deleting_asks_for_the_password_again(ada, guest):
    sign_in(guest)
    answer = submit(guest, "/accounts/delete/", owner=me(guest)["player"])
    assert answer.url.startswith("/accounts/reauthenticate/")
    assert User.objects.exists()

    submit(guest, "/accounts/reauthenticate/", password=PASSWORD)
    delete(guest)
    assert not me(ada)["registered"]
    assert guest.play().enter("Ada").status_code == 200


def test_an_account_with_no_password_or_verified_address_can_be_deleted(visit):
    delete(visit(User.objects.create_user("Ada")))
    assert not User.objects.exists()


def test_a_guests_form_does_not_delete_an_account_signed_in_meanwhile(ada, guest):
    owner = guest.client.get("/accounts/delete/").context["owner"]
    sign_in(guest)
    submit(guest, "/accounts/reauthenticate/", password=PASSWORD)
    submit(guest, "/accounts/delete/", owner=owner)
    assert me(guest)["registered"]
