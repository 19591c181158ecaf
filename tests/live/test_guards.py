from contextlib import suppress

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from accounts.owner import owner_name
from config.news import News, publish
from config.serving import connections
from games.live import peers, sockets
from games.models import Batch
from tests.waiting import wait_for
from tests.web import WebPlayer

MOVE = {"from": 0, "moves": [[10, "lay", 3]]}
PASSWORD = "a long pipe of words"
OUTDATED = 4001


def post_form(served, player, path, **fields):
    token = {"csrfmiddlewaretoken": player.session.cookies["csrftoken"]}
    player.session.post(served.url + path, {**fields, **token}).raise_for_status()


@pytest.fixture
def user(served):
    return User.objects.create_user("Ada", "ada@example.org", PASSWORD)


@pytest.fixture
def member(served, newcomer, user):
    player = newcomer()
    post_form(served, player, "/accounts/login/", login="Ada", password=PASSWORD)
    assert player.call("GET", "me/")["registered"]
    return player


def assert_is_turned_out(socket, player):
    status, answer = socket.ask("moves", run=player.run["id"], body=MOVE)
    assert (status, answer["code"]) == (403, "owner")
    assert socket.closing_code() == OUTDATED
    assert not Batch.objects.exists()


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", ""])
def test_only_our_own_pages_get_a_socket(newcomer, open_socket, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(newcomer(), origin=origin)


def test_a_page_that_works_for_someone_else_gets_none(newcomer, member, user, open_socket):
    for player, owner in [(member, "guest"), (newcomer(), owner_name(user))]:
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(player, owner=owner)
    assert open_socket(member).ask("moves", run=member.run["id"], body=MOVE)[0] == 200


def test_without_the_event_loop_there_is_nothing_at_the_address(db):
    assert Client().get("/api/v1/live/", headers={"Origin": "http://testserver"}).status_code == 404


def test_a_socket_older_than_the_guest_does_not_disown_their_run(served, open_socket):
    player = WebPlayer(served.url)
    socket = open_socket(player)
    assert socket.ask("watch", topic="me")[0] == 403
    player.run = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
    assert_is_turned_out(socket, player)


def test_signing_in_ends_a_guests_socket(served, newcomer, user, open_socket):
    guest = newcomer()
    socket = open_socket(guest)
    post_form(served, guest, "/accounts/login/", login="Ada", password=PASSWORD)
    assert_is_turned_out(socket, guest)
    assert open_socket(guest).ask("moves", run=guest.run["id"], body=MOVE)[0] == 200


def test_signing_out_ends_a_socket_even_if_it_only_listens(served, member, open_socket):
    mover, listener = open_socket(member), open_socket(member)
    listener.ask("watch", topic="me")
    post_form(served, member, "/accounts/logout/")
    assert_is_turned_out(mover, member)
    assert listener.closing_code() == OUTDATED


def test_deleting_a_guest_ends_their_socket(served, newcomer, open_socket):
    guest = newcomer()
    socket = open_socket(guest)
    post_form(served, guest, "/accounts/delete/", owner="guest")
    assert_is_turned_out(socket, guest)


@pytest.mark.parametrize(
    "change",
    [
        lambda: User.objects.update(password="another"),
        lambda: User.objects.update(is_active=False),
        lambda: Session.objects.update(expire_date="2020-01-01T00:00Z"),
    ],
)
def test_whatever_ends_a_session_ends_its_socket(member, open_socket, change):
    socket = open_socket(member)
    change()
    assert_is_turned_out(socket, member)


@pytest.mark.parametrize("limit", ["MOST_SOCKETS", "MOST_AT_ADDRESS", "MOST_OF_SESSION"])
def test_sockets_are_limited_and_a_closed_one_makes_room(newcomer, open_socket, monkeypatch, limit):
    def opens():
        try:
            return open_socket(ada)
        except InvalidStatus:
            return None

    monkeypatch.setattr(sockets, limit, 2)
    ada = newcomer()
    first, second, third = opens(), opens(), opens()
    assert second
    assert not third
    first.connection.close()
    wait_for(opens)


def test_what_is_too_long_unreadable_or_too_fast_closes_the_socket(newcomer, open_socket):
    ada = newcomer()
    long = " " * (connections.MESSAGE_BYTES + 1)
    for message, code in [(long, 1009), ("[" * 9_000, 1007), ('{"id": 1}', 1007), (b"1", 1007)]:
        socket = open_socket(ada)
        socket.connection.send(message)
        assert socket.closing_code() == code
    socket = open_socket(ada)
    with suppress(ConnectionClosed):
        for _ in range(10 * peers.BURST):
            socket.send("time")
    assert socket.closing_code() == 1008


def test_a_reader_that_stalls_is_dropped_and_holds_nobody_up(newcomer, open_socket, clubs):
    stalled, reader = open_socket(newcomer(), max_queue=1), open_socket(newcomer())
    for socket in (stalled, reader):
        socket.ask("watch", topic="club:open")
    wait_for(lambda: len(clubs.noted) == 2)

    def is_dropped():
        publish(News("club:open", "x" * 200_000))
        reader.news()
        return len(clubs.noted) == 1

    wait_for(is_dropped, seconds=15)
    assert stalled.closing_code() is None


def test_a_socket_outlasts_the_patience_for_a_request(newcomer, open_socket, monkeypatch):
    monkeypatch.setattr(connections, "STALL_SECONDS", 0.5)
    socket = open_socket(newcomer())
    began = socket.ask("time")[1]["now"]
    wait_for(lambda: socket.ask("time")[1]["now"] > began + 700, every=0.1)
