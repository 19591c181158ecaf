import pytest
from django.core.exceptions import ValidationError

from accounts.countries import clean_country, country_names
from accounts.models import User
from leaderboard.models import Entry
from tests.accounts.forms import me, sign_up, submit

FAMILY = "👨‍👩‍👧‍👦"


def names(visitor, **query):
    return [row["name"] for row in visitor.table(**query)["results"]]


def test_an_entry_shows_on_both_tables_and_is_remembered(guest):
    play = guest.play()
    assert play.enter("Ada", "de").json()["ranks"] == {"world": 1, "country": 1, "best": True}
    for query in ({}, {"country": "DE"}, {"country": "de"}):
        [row] = guest.table(**query)["results"]
        assert (row["rank"], row["name"], row["score"], row["run"]) == (1, "Ada", 50, play.id)
    assert names(guest, country="FR") == []
    me = guest.get("me/").json()
    assert (me["name"], me["country"]) == ("Ada", "DE")


def test_a_run_must_end_first(guest):
    assert guest.start().enter().status_code == 409
    assert guest.get("me/").json()["name"] == ""


@pytest.mark.parametrize("ending", [{"at": 99_000}, {"outcome": {}}])
def test_only_a_verified_run_shows(guest, ending):
    play = guest.start()
    play.finish(**ending)
    assert play.enter().json()["ranks"] is None
    assert names(guest) == []


def test_entering_again_corrects_the_one_entry(guest):
    play = guest.play(name="Ada")
    play.enter("Ada")
    play.enter("Grace", "US")
    assert Entry.objects.count() == 1
    assert (names(guest), names(guest, country="US")) == (["Grace"], ["Grace"])
    assert names(guest, country="DE") == []


@pytest.mark.parametrize(
    "name",
    [
        *("Al", "x" * 20, "李明", "محمد", "प्रियंका", "Ἀθηνᾶ", FAMILY * 20, "🇩🇪" * 20),
        *("<script>x</script>", "'; DROP TABLE--", "=1+1", "Scunthorpe", "Cassandra", "007"),
    ],
)
def test_a_name_comes_back_as_it_was_typed(guest, name):
    guest.play(name=name)
    assert names(guest) == [name]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ada \t Byron\r\n", "Ada Byron"),
        ("\u3000Ada\u00a0", "Ada"),
        ("\u202eAda\u200b", "Ada"),
        ("e\u0301" * 20, "é" * 20),
    ],
)
def test_a_name_is_tidied(guest, typed, shown):
    guest.play(name=typed)
    assert names(guest) == [shown]


@pytest.mark.parametrize(
    "name", ["", "  ", "A", " A ", FAMILY, "x" * 21, FAMILY * 21, "\u200d\u3164\u2800", None, []]
)
def test_a_name_of_the_wrong_length_is_refused(guest, name):
    answer = guest.play().enter(name)
    assert (answer.status_code, answer.json()["field"]) == (400, "name")


def test_guests_share_the_row_of_names_that_look_alike(visit):
    for name in ("Ada", "ADA", "Ａｄａ", "A\u200dda"):
        visit().play(name=name)
    assert names(visit()) == ["Ada"]


def test_a_guest_cannot_take_a_registered_name(guest):
    User.objects.create(username="Ada")
    assert guest.play().enter("ADA").json()["code"] == "name_taken"


def test_the_countries_are_iso_3166_and_kosovo():
    assert len(country_names()) == 250
    assert [clean_country(typed) for typed in ("xk", " De ", "AQ")] == ["XK", "DE", "AQ"]
    with pytest.raises(ValidationError):
        clean_country("ß")  # Its capital is SS, South Sudan.


@pytest.mark.parametrize("country", ["", "ZZ", "UK", "DEU", None, 49])
def test_an_unknown_country_is_refused(guest, country):
    answer = guest.play().enter("Ada", country)
    assert (answer.status_code, answer.json()["field"]) == (400, "country")


def test_without_a_country_a_new_entry_takes_the_players_and_an_old_one_keeps_its_own(guest):
    sign_up(guest, country="JP")
    old = guest.play(name="Ada", country="DE")
    submit(guest, "/accounts/", country="BR")

    answers = [guest.put(f"runs/{play.id}/entry/", {}) for play in (guest.play(), old)]

    assert [answer.json()["entry"]["country"] for answer in answers] == ["BR", "DE"]
    assert me(guest)["country"] == "BR"


def test_a_player_who_has_no_country_must_give_one(guest):
    answer = guest.put(f"runs/{guest.play().id}/entry/", {"name": "Ada"})
    assert (answer.status_code, answer.json()["field"]) == (400, "country")
