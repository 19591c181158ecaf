import pytest
from django.db import IntegrityError

from accounts.models import User
from accounts.names import look_key
from tests.accounts.forms import me, sign_up

LOOK_ALIKES = [
    ("Alice", "ALICE"),
    ("Alice", "Ａｌｉｃｅ"),
    ("Alice", "Al\u200di\u00adce\u3164"),
    ("Alice", "Аliсе"),  # Cyrillic
    ("Alice", "АLIСЕ"),
    ("Alice", "AIice"),
    ("Alice", "AIIce"),
    ("Kal", "KaI"),
    ("KaI", "Kal"),
    ("Alice", "A1ice"),
    ("Alice", "𝐀𝐥𝐢𝐜𝐞"),
    ("Nina", "ΝΙΝΑ"),  # Greek
    ("νινα", "ΝΙΝΑ"),
    ("Tom B", "T0rn\u2800B"),
    ("Straße", "STRASSE"),
]


@pytest.mark.parametrize(("registered", "wanted"), LOOK_ALIKES)
def test_a_look_alike_is_refused_to_guests_and_new_accounts(guest, registered, wanted):
    User.objects.create(username=registered)
    answer = guest.play().enter(wanted)
    assert (answer.status_code, answer.json()["code"]) == (400, "name_taken")
    assert sign_up(guest, wanted).context["form"].has_error("username", "name_taken")


@pytest.mark.parametrize(
    ("registered", "wanted"),
    [("Alice", "Alicia"), ("Ada", "Ada 2"), ("太郎", "次郎"), ("किम", "कम"), ("😀😀", "😀😎")],
)
def test_a_name_that_reads_differently_is_free(guest, registered, wanted):
    User.objects.create(username=registered)
    sign_up(guest, wanted)
    assert me(guest)["name"] == wanted


@pytest.mark.parametrize(("registered", "wanted"), [("Kai", "Kal"), ("Ali", "AIl"), ("Mla", "Mia")])
def test_a_small_i_is_not_an_l(guest, registered, wanted):
    User.objects.create(username=registered)
    sign_up(guest, wanted)
    assert me(guest)["name"] == wanted


def test_the_database_refuses_a_look_alike_too(ada):
    with pytest.raises(IntegrityError):
        User.objects.create(username="Аdа")


def test_stored_keys_still_hold():
    """If a new release of disarm fails this, a migration must work out every look_key again."""
    assert look_key("Søren Дима Ωμέγα ロボ 10") == "816c9c8d89908faa10239b096defb442"


def test_registering_takes_over_no_score_of_another_guest(guest, stranger):
    theirs = stranger.play(name="Ada")
    sign_up(guest, "Ada")
    assert guest.get("me/runs/").json() == []

    mine = guest.play(name="Anyone")
    rows = {row["run"]: (row["name"], row["registered"]) for row in guest.table()["results"]}
    assert rows == {theirs.id: ("Ada", False), mine.id: ("Ada", True)}
