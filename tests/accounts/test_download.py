"""The data download of a player who has a lot."""

import gzip
import json
import tracemalloc

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.renderers import JSONRenderer

from accounts.data import player_data
from accounts.models import Player
from accounts.signals import data_requested
from games.models import Batch, Run
from tests.players import API


def add_runs(count, moves):
    player, header = Player.objects.get(), {"version": 1, "game": "pipes", "board": "2x2:1111"}
    runs = Run.objects.bulk_create(
        Run(player=player, header=header, move_count=len(moves)) for _ in range(count)
    )
    Batch.objects.bulk_create(
        Batch(run=run, moves=moves, stop=len(moves), arrived=5) for run in runs
    )


@pytest.mark.parametrize(("coding", "unpack"), [("identity", bytes), ("gzip", gzip.decompress)])
def test_it_holds_each_run_as_the_models_give_it(guest, clock, monkeypatch, coding, unpack):
    monkeypatch.setattr("games.export.RUNS_AT_ONCE", 2)
    monkeypatch.setattr("config.api.streaming.PIECE", 100)
    for game in ("rush", "pipes", "flow"):
        guest.play(game, name="Zoë")
    guest.start()
    clock.advance(1)
    play = guest.start("pipes")
    for time in (10, 20):
        play.send([[time, "lock", 0], [time, "undo"]])

    fields = ("id", "table", "started_at", "ended_at", "status", "reason", "outcome", "shared")
    fields += ("ranked_time", "paused", "marked")
    runs = [
        {field: getattr(run, field) for field in fields}
        | {"replay": run.replay(), "arrivals": list(run.batches.values("stop", "arrived"))}
        for run in Run.objects.order_by("started_at")
    ]
    data = player_data(Player.objects.get())
    assert (data["runs"], len(data["entries"])) == (runs, 3)
    assert sum(bool(run["ranked_time"]) for run in runs) == 2
    answer = guest.client.get(API + "me/data/", headers={"Accept-Encoding": coding})
    sent = unpack(b"".join(answer.streaming_content))
    assert json.loads(sent) == json.loads(JSONRenderer().render(data))


def test_another_app_may_hand_over_a_list_or_an_iterator(guest):
    def hand_over(**_):
        return {"listed": [1], "lazy": iter([{"a": 1}, 2]), "none": iter([])}

    guest.start()
    data_requested.connect(hand_over)
    try:
        for data in (guest.get("me/data/").json(), player_data(Player.objects.get())):
            assert (data["listed"], data["lazy"], data["none"]) == ([1], [{"a": 1}, 2], [])
    finally:
        data_requested.disconnect(hand_over)


def test_runs_are_read_many_at_a_time(guest, django_assert_max_num_queries):
    guest.start()
    with CaptureQueriesContext(connection) as for_one_run:
        guest.get("me/data/").getvalue()
    add_runs(2_000, [[1, "cw", 0]])
    with django_assert_max_num_queries(len(for_one_run) + 10):
        assert len(json.loads(guest.get("me/data/").getvalue())["runs"]) == 2_001


def test_it_is_never_in_memory_as_a_whole(guest):
    guest.start()
    add_runs(30, [[1_000, "lock", 0]] * 50_000)
    tracemalloc.start()
    size = sum(map(len, guest.get("me/data/").streaming_content))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < size / 2
