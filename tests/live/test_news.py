import asyncio
import threading
import time
from datetime import timedelta
from uuid import UUID

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from config.api.limits import RateLimit
from config.carriers import FolderCarrier, Link
from config.news import News, publish
from games.live.sockets import MOST_TOPICS
from tests.waiting import wait_for
from tests.web import WebPlayer

CLUB = "club:open"


@pytest.fixture
def reader(newcomer, open_socket, clubs):
    def make():
        player = newcomer()
        socket = open_socket(player)
        assert socket.ask("watch", topic=CLUB)[0] == 200
        socket.player_id = UUID(player.id)
        return socket

    return make


def test_the_app_says_who_may_read(served, newcomer, open_socket, clubs):
    ada = newcomer()
    socket = open_socket(WebPlayer(served.url))
    refused = ["club:shut", "guild:open", f"player:{ada.id}", "club:\0", 7, None]
    assert {socket.ask("watch", topic=topic)[0] for topic in refused} == {403}
    assert socket.ask("watch", topic=CLUB)[0] == 200
    publish(News("club:shut", "secret"), News(f"player:{ada.id}", "secret"), News(CLUB, "hello"))
    assert socket.news() == {"topic": CLUB, "data": "hello"}


def test_topics_are_limited_in_number_and_by_the_apps_rate(newcomer, open_socket, clubs):
    clubs.may_read = lambda *_: True
    clubs.rate_limit = RateLimit("clubs", MOST_TOPICS + 1, 100, seconds=10**10)
    socket = open_socket(newcomer())
    statuses = [socket.ask("watch", topic=f"club:{n}")[0] for n in range(MOST_TOPICS + 1)]
    assert statuses == [200] * MOST_TOPICS + [403]
    assert [socket.ask("watch", topic="club:0")[0] for _ in range(2)] == [200, 429]


def test_only_what_is_committed_is_told(reader):
    ada = reader()
    with transaction.atomic():
        publish(News(CLUB, "undone"))
        transaction.set_rollback(True)
    with transaction.atomic():
        publish(News(CLUB, "done"))
    assert ada.news()["data"] == "done"


def test_news_can_be_for_some_readers_or_none(reader):
    ada, bob = reader(), reader()
    publish(News(CLUB, "none", to=[]), News(CLUB, "ada", to=[ada.player_id]), News(CLUB, "all"))
    assert [ada.news()["data"], ada.news()["data"], bob.news()["data"]] == ["ada", "all", "all"]


def test_news_for_a_moment_waits_for_it(reader):
    ada, moment = reader(), timezone.now() + timedelta(seconds=0.5)
    publish(News(CLUB, "board", at=moment))
    assert ada.news()["data"] == "board"
    assert timezone.now() >= moment


def test_whoever_is_dismissed_or_leaves_hears_no_more(reader):
    ada, bob, eve = reader(), reader(), reader()
    bob.ask("unwatch", topic=CLUB)
    board = News(CLUB, "board", at=timezone.now())
    publish(News.dismissal(CLUB, eve.player_id), News(CLUB, "after"), board)
    assert eve.news() == {"topic": CLUB, "dismissed": True}
    assert [ada.news()["data"], ada.news()["data"]] == ["after", "board"]
    for socket in (bob, eve):
        socket.ask("watch", topic="me")
        publish(News(f"player:{socket.player_id}", "last"))
        assert socket.news()["data"] == "last"


def test_a_dismissal_also_meets_one_who_is_being_let_in(reader, newcomer, open_socket, clubs):
    reached, go_on, eve = threading.Event(), threading.Event(), newcomer()
    clubs.may_read = lambda *_: reached.set() or go_on.wait(30)
    socket = open_socket(eve)
    number = socket.send("watch", topic=CLUB)
    reached.wait(30)
    publish(News.dismissal(CLUB, UUID(eve.id)))
    assert socket.news()["dismissed"]
    go_on.set()
    assert socket.answer(number)[0] != 200


def test_the_app_is_told_who_is_connected(reader, clubs):
    ada, bob = reader(), reader()
    wait_for(lambda: clubs.noted == {("open", ada.player_id), ("open", bob.player_id)})
    bob.connection.close()
    wait_for(lambda: clubs.noted == {("open", ada.player_id)})


def test_a_folder_carries_each_line_once_and_keeps_only_the_last_minutes(tmp_path):
    carrier = FolderCarrier(tmp_path / "news")

    async def follow(traveller):
        carrier.send(b"before")
        heard = carrier.listen()
        assert await anext(heard) is Link.UP
        for minutes in (0, 1, -1, 5):
            traveller.shift(timedelta(minutes=minutes))
            carrier.send(b"%d" % minutes)
            assert await anext(heard) == b"%d" % minutes

    with time_machine.travel(time.time(), tick=False) as traveller:
        asyncio.run(follow(traveller))
    assert len([*(tmp_path / "news").iterdir()]) == 1
