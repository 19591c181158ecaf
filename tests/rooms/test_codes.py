import pytest

from rooms.codes import LENGTH, LETTERS, read_code
from rooms.finding import MISSES_PER_ADDRESS, MISSES_PER_SESSION
from tests.rooms.gathering import refusal

WRONG = "rooms/BBBBBBBB/"


@pytest.mark.parametrize(
    "typed",
    [
        "bcdfghjk",
        " BCDF GHJK\r\n",
        "bcdf-ghjk",
        "BCDF – GHJK",
        "b c d f g h j k",
        "ｂｃｄｆｇｈｊｋ",
        "Code: BCDF GHJK, see you",
        "it's BCDF GHJK",
        "pls BCDF GHJK thx",
        "https://pipes.example/room/BCDFGHJK/",
        "Join me at https://bcdfbcdf.example/de/room/bcdfghjk?from=chat!",
    ],
)
def test_a_code_is_found_in_what_people_type(typed):
    assert read_code(typed) == "BCDFGHJK"


@pytest.mark.parametrize("typed", ["", "BCDFGHJ", "BCDFGHJKL", "BCDFGHJA", "\0"])
def test_what_is_no_code(typed):
    assert read_code(typed) is None


def test_the_routes_take_a_code_as_typed(party, guest):
    typed = f"{party.code[:4].lower()} {party.code[4:]}"
    link = f"Come! https://pipes.example/room/{party.code}/"

    assert guest.get(f"rooms/{typed}/").json()["code"] == party.code
    assert guest.post("rooms/find/", {"text": link}).json() == {"code": party.code}
    assert refusal(guest.post("rooms/find/", {"text": "hello"})) == (404, "no_such_room")


def test_a_day_of_guessing_is_unlikely_to_find_any_of_a_thousand_rooms():
    assert MISSES_PER_ADDRESS * 60 * 24 * 1_000 / len(LETTERS) ** LENGTH < 0.01


def test_past_the_limit_a_right_guess_looks_like_a_wrong_one(party, stranger, clock):
    for _ in range(MISSES_PER_ADDRESS):
        stranger.client.cookies.pop("sessionid", None)
        assert stranger.get(WRONG).status_code == 404

    assert refusal(stranger.get(WRONG)) == refusal(stranger.get(party.path)) == (429, "throttled")
    assert stranger.post(f"{party.path}players/", {"name": "Eve"}).status_code == 429
    assert party.names() == ["Ada", "Ben", "Cy"]
    clock.advance(minutes=1)
    assert stranger.get(party.path).status_code == 200


def test_one_browser_cannot_shut_out_its_class(party, guest, stranger):
    stranger.start()
    answers = [stranger.get(WRONG).status_code for _ in range(MISSES_PER_ADDRESS)]

    assert answers.count(404) == MISSES_PER_SESSION
    party.join(guest, "Zoe")
