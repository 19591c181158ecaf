import pytest

from rooms.models import Member, Round
from rooms.topics import RoomTopics
from tests.live.published import published  # noqa: F401
from tests.plays import solving_moves
from tests.rooms.gathering import swept, win


@pytest.fixture
def heard(party, published):  # noqa: F811
    """Gives the room's news since the last call."""
    topic = party.read()["topic"]

    def take():
        items = [item for item in published if item["topic"] == topic]
        published.clear()
        return items

    return take


def player_id(name):
    return Member.objects.get(name=name).player_id


def test_a_change_is_told_as_a_stranger_would_read_it(party, heard, guest, stranger):
    party.join(guest, "Zoe")

    (item,) = heard()
    own = {"you": None, "run": None, "progress": {}}
    read = party.read(stranger)
    assert {**item["data"], **own, "now": read["now"]} == {"type": "room", **read}


def test_the_board_goes_to_each_player_alone_and_only_at_the_start(party, heard, guest):
    party.join(guest, "Wes", watching=True)
    party.count_down()
    board = Round.objects.get().header["board"]
    assert board not in str(heard())

    plays = party.boards()
    runs = [play.read() for play in plays]
    win(plays[0])

    with_board = [item for item in heard() if board in str(item)]
    assert [item["to"] for item in with_board] == [[str(player_id(n))] for n in party.names()]
    assert [item["data"]["run"] for item in with_board] == runs


def test_the_start_tells_everyone_how_far_the_board_is_joined_as_dealt(party, heard):
    party.begin()

    [item] = [item for item in heard() if item["data"]["type"] == "progress"]
    assert (item["to"], item["data"]["progress"]) == (None, party.read()["progress"])
    assert [each["whole"] for each in item["data"]["progress"].values()] == [16] * 3


def test_moves_are_told_as_progress_and_never_as_tiles(party, heard):
    _, ben, _ = party.begin()
    heard()

    ben.send(solving_moves(ben.header)[:2])

    progress = {"2": party.read()["progress"]["2"]}
    assert progress["2"]["moves"] == 2
    assert [item["data"] for item in heard()] == [
        {"type": "progress", "round": 1, "progress": progress}
    ]


def test_progress_takes_in_the_moves_that_another_process_wrote(party, heard, monkeypatch):
    ada, *_ = party.begin()
    moves = solving_moves(ada.header)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr("sequences.runs.announce_progress", lambda appended: None)
        ada.send(moves[:2])

    ada.send(moves[2:])

    assert heard()[-1]["data"]["progress"]["1"]["amount"] == 16


def test_a_reaction_or_a_verdict_sends_only_its_part(party, heard):
    ada, ben, _ = party.begin()
    win(ada)
    before = party.read()["revision"]
    heard()

    party.host.post(f"{party.path}reactions/", {"reaction": "clap"})
    win(ben, after=3_000)

    room = party.read()
    assert [item["data"] for item in heard() if item["data"]["type"] != "progress"] == [
        {"type": "member", "revision": before + 1, "member": room["players"][0]},
        {"type": "lane", "revision": before + 2, "lane": room["round"]["lanes"][1]},
    ]


def test_a_removed_player_is_dismissed_and_cannot_listen_again(party, heard):
    name = party.read()["topic"].removeprefix("room:")
    assert RoomTopics().may_read(name, player_id("Cy"))

    party.host.delete(f"{party.path}players/3/")

    assert [item["to"] for item in heard() if item["dismisses"]] == [[str(player_id("Cy"))]]
    assert not RoomTopics().may_read(name, player_id("Cy"))
    assert RoomTopics().may_read(name, None)


def test_the_socket_is_no_way_to_try_codes(party):
    assert not RoomTopics().may_read(party.code, None)
    assert not RoomTopics().may_read(f"{party.code}-{'0' * 20}", None)


def test_an_open_socket_is_a_sign_of_life(party, stranger, clock):
    readers = [(party.read()["topic"].removeprefix("room:"), player_id("Ben"))]
    clock.advance(seconds=46)
    swept()

    RoomTopics().note_readers(readers)
    swept()

    assert [player["away"] for player in party.read(stranger)["players"]] == [True, False, True]
