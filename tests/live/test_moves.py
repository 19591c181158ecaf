import threading
import time

import pytest
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.api.limits import RateLimit
from games import quota, together
from games.api import MovesView
from games.log import Sending
from games.models import Batch, Run
from games.together import append_together
from tests.waiting import wait_for
from tests.web import quick_finish

LAY, POUR = [10, "lay", 3], [20, "pour"]

BODIES = [
    {"from": 0, "moves": [LAY]},
    {"from": 0, "moves": [LAY]},
    {"from": 0, "moves": [LAY, POUR]},
    {"from": 5, "moves": [POUR]},
    {"from": 0, "moves": [POUR]},
    {"from": 2, "moves": [[30, "dance"]]},
    {"from": 2, "moves": [[30, "lay\0", 1]]},
    {"from": -1, "moves": []},
    {"moves": []},
    ["from", 0],
    {"from": 2, "moves": [[900_000, "pour"]]},
    {"from": 3, "moves": [], "paused": True},
    {"from": 1, "moves": [], "outcome": {"score": 1}},
    {"from": 3, "moves": [], "outcome": {"score": 1}},
    {"from": 3, "moves": [], "outcome": {"score": 1}},
    {"from": 3, "moves": [[900_001, "pour"]]},
]


def moves(socket, player, body):
    return socket.ask("moves", run=player.run["id"], body=body)


def test_a_socket_answers_and_stores_as_the_route_does(newcomer, open_socket, monkeypatch):
    monkeypatch.setattr("games.runs.enqueue", lambda *_: None)
    by_route, by_socket = newcomer(), newcomer()
    socket, statuses = open_socket(by_socket), set()
    for body in BODIES:
        expected = by_route.request("POST", f"runs/{by_route.run['id']}/moves/", body)
        status, answer = moves(socket, by_socket, body)
        assert status == expected.status_code, body
        assert {**answer, "elapsed": 0} == {**expected.json(), "elapsed": 0}, body
        statuses.add(status)
    assert statuses == {200, 400, 409}
    fields = ("move_count", "paused", "warning", "status", "claimed_outcome")
    first, second = Run.objects.values(*fields)
    assert first == second
    first, second = ([*run.batches.values("moves", "stop")] for run in Run.objects.all())
    assert first == second != []


def test_messages_of_one_tick_are_taken_in_order(newcomer, open_socket):
    ada = newcomer()
    socket = open_socket(ada)
    bodies = [{"from": index, "moves": [[index, "lay", 3]]} for index in range(5)]
    numbers = [socket.send("moves", run=ada.run["id"], body=body) for body in bodies]
    assert [socket.answer(number)[1]["count"] for number in numbers] == [1, 2, 3, 4, 5]


def test_nobody_moves_in_a_run_that_is_not_theirs(newcomer, open_socket):
    ada, eve = newcomer(), newcomer()
    socket = open_socket(eve)
    for run in (ada.run["id"], "no id", None):
        assert socket.ask("moves", run=run, body=BODIES[0])[0] == 404
    assert not Batch.objects.exists()


def test_a_move_is_stamped_before_it_waits_and_answered_after_its_commit(
    newcomer, open_socket, monkeypatch
):
    ada, read = newcomer(), together.read_progress_of
    socket, reached, go_on = open_socket(ada), threading.Event(), threading.Event()

    def read_late(ids):
        reached.set()
        go_on.wait()
        return read(ids)

    monkeypatch.setattr(together, "read_progress_of", read_late)
    socket.send("moves", run=ada.run["id"], body=BODIES[0])
    reached.wait()
    number = socket.send("moves", run=ada.run["id"], body={"from": 1, "moves": [POUR]})
    later = socket.ask("time")[1]["now"]
    wait_for(lambda: 1000 * time.time() > later + 20)
    go_on.set()
    assert socket.answer(number)[1]["count"] == 2
    assert (
        Batch.objects.last().arrived <= later + 1 - 1000 * Run.objects.get().started_at.timestamp()
    )


def test_the_verdict_comes_down_the_socket(newcomer, open_socket):
    ada, bob = newcomer(), newcomer()
    sockets = [open_socket(ada), open_socket(bob)]
    for socket in sockets:
        assert socket.ask("watch", topic="me")[0] == 200
    for socket, player in zip(sockets, (ada, bob), strict=True):
        moves(socket, player, quick_finish(player.run))
        news, expected = socket.news(), player.verdict(player.run["id"])
        del expected["replay"]
        assert news == {"topic": "me", "data": {"type": "run", "run": expected}}


def test_the_socket_and_the_route_share_one_rate_limit(newcomer, open_socket, monkeypatch):
    monkeypatch.setattr(MovesView, "rate_limit", RateLimit("moves", 2, 100, seconds=10**10))
    ada, bob = newcomer(), newcomer()
    socket = open_socket(ada)
    ada.call("POST", f"runs/{ada.run['id']}/moves/", BODIES[0])
    assert moves(socket, ada, BODIES[0])[0] == 200
    status, answer = moves(socket, ada, BODIES[2])
    assert (status, answer["code"]) == (429, "throttled")
    assert moves(open_socket(bob), bob, BODIES[0])[0] == 200
    assert Batch.objects.count() == 2


def test_moves_are_charged_to_the_quota(newcomer, open_socket, monkeypatch):
    monkeypatch.setattr(quota, "ORDINARY", 150)
    monkeypatch.setattr(quota, "PER_PLAYER", 150)
    ada = newcomer()
    socket = open_socket(ada)
    assert moves(socket, ada, BODIES[0])[0] == 200
    assert moves(socket, ada, BODIES[2])[0] == 429
    assert Run.objects.get().move_count == 1


def test_a_failing_database_is_a_503_and_the_socket_goes_on(newcomer, open_socket, monkeypatch):
    def fail(_):
        raise OperationalError("gone")

    ada = newcomer()
    socket = open_socket(ada)
    with monkeypatch.context() as patch:
        patch.setattr(together, "write_progress_of", fail)
        assert moves(socket, ada, BODIES[0])[0] == 503
    assert moves(socket, ada, BODIES[0])[1]["count"] == 1


def sendings():
    return [
        Sending(run.id, run.player_id, 0, [LAY], None, False, timezone.now())
        for run in Run.objects.all()
    ]


@pytest.fixture
def announced(monkeypatch):
    calls = []
    monkeypatch.setattr("sequences.runs.announce_moves", calls.append)
    return calls


def test_many_runs_are_written_and_announced_together(newcomer, announced):
    for _ in range(4):
        newcomer()
    sent = sendings()
    with CaptureQueriesContext(connection) as queries:
        answers = append_together(sent, lambda _: {})
    assert [answers[sending].move_count for sending in sent] == [1] * 4
    # SQLite has no statement that writes two tables, so it has one transaction.
    assert len(queries) == (2 if connection.vendor == "postgresql" else 3 + 2 * 4)
    [appended] = announced
    assert [(run.id, run.table, start, new) for run, start, new in appended] == [
        (sending.run_id, "rush-classic", 0, [LAY]) for sending in sent
    ]


def test_a_run_that_changes_meanwhile_is_read_again_and_charged_once(newcomer, announced):
    newcomer(), newcomer()
    sent, charged = sendings(), []

    def pause_the_first(sizes):
        charged.extend(sizes)
        Run.objects.filter(id=sent[0].run_id).update(paused=True)
        return {}

    answers = append_together(sent, pause_the_first)
    assert [(answers[each].move_count, answers[each].paused) for each in sent] == [
        (1, True),
        (1, False),
    ]
    assert charged == sent
    assert [len(appended) for appended in announced] == [1, 1]


def test_a_move_to_a_locked_run_is_taken_when_it_is_free(newcomer, open_socket):
    ada = newcomer()
    socket = open_socket(ada)
    with transaction.atomic():
        run = Run.objects.select_for_update().get()
        number = socket.send("moves", run=ada.run["id"], body=BODIES[0])
        sent = time.monotonic()
        wait_for(lambda: time.monotonic() > sent + 0.3)
        assert not run.batches.exists()
    assert socket.answer(number)[1]["count"] == 1
