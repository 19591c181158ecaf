"""What a player and an address may add in an hour."""

import pytest

from games import quota
from games.models import Batch
from tests.games.saves.saving import log, put

# 850,000 bytes.
LONG = [[0, "lock", 10]] * 50_000
SHORT = LONG[:100]


@pytest.fixture
def small_quota(monkeypatch):
    """Room for two short logs, and in the address's second allowance for three."""
    for name, size in {"PER_PLAYER": 4_000, "ORDINARY": 500, "HEAVY_PER_ADDRESS": 6_000}.items():
        monkeypatch.setattr(quota, name, size)


def send(visitor, moves=SHORT):
    return visitor.start("pipes").send(moves)


@pytest.mark.parametrize(("game", "kind"), [("rush", "cw"), ("flow", "undo"), ("pipes", "k" * 99)])
def test_an_unknown_kind_is_refused_at_once(guest, game, kind):
    answer = guest.start(game).send([[5, kind, 0]])
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_moves")
    assert f"Move 0 has the unknown kind “{kind[:16]}”" in answer.json()["error"]
    assert not Batch.objects.exists()


def test_five_megabytes_an_hour_and_the_rest_in_the_next(guest, stranger, clock):
    assert [send(guest, LONG).status_code for _ in range(5)] == [200] * 5
    play = guest.start("pipes")
    refused = play.send(LONG, at=600_000)
    assert (refused.status_code, refused["Retry-After"]) == (429, "3000")
    assert play.read()["count"] == 0
    assert send(guest).status_code == send(stranger, LONG).status_code == 200
    assert play.send(LONG, at=3_600_000).json()["count"] == 50_000


def test_repeats_and_the_end_cost_nothing(guest, small_quota):
    play = guest.start("pipes")
    for _ in range(5):
        assert guest.post(f"runs/{play.id}/moves/", {"from": 0, "moves": SHORT}).status_code == 200
    assert [send(guest).status_code for _ in range(2)] == [200, 429]
    end = {"from": 0, "moves": SHORT, "outcome": {}}
    assert guest.post(f"runs/{play.id}/moves/", end).status_code == 200


def test_heavy_users_run_out_without_stopping_their_neighbours(visit, small_quota):
    assert [send(visit()).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert send(visit(), SHORT[:10]).status_code == 200
    assert send(visit(REMOTE_ADDR="192.0.2.7")).status_code == 200


def test_an_address_fits_a_school_and_has_an_end(rf, clock):
    request = rf.get("/")
    for pupil in range(200):
        quota.spend_storage(request, pupil, 500_000)
    with pytest.raises(quota.Refusal):
        quota.spend_storage(request, 200, 1)


def test_what_is_refused_costs_nothing(rf, clock, small_quota, monkeypatch):
    def spend(player, size):
        quota.spend_storage(rf.get("/"), player, size)

    monkeypatch.setattr(quota, "ORDINARY_PER_ADDRESS", 800)
    spend("Ada", 400)
    for player, size in [("Grace", 401), ("Grace", 4_001)]:
        with pytest.raises(quota.Refusal):
            spend(player, size)
    # Each allowance is then used to its last byte.
    for player, size in [("Ada", 2_400), ("Grace", 400), ("Grace", 3_600)]:
        spend(player, size)


def test_a_save_costs_what_it_grows_by(guest, small_quota):
    def save(count, slot="classic"):
        replay = {**log(), "moves": [[0, "lock", 0]] * count}
        return put(guest, 0, replay, slot=slot).status_code

    assert [save(count) for count in range(190, 200)] == [200] * 10
    assert save(100, "wrap") == save(300) == 429


def test_preferences_cost_what_they_grow_by(guest, small_quota):
    def choose(names):
        return guest.put("preferences/", {"preferences": dict.fromkeys(names, "x" * 500)})

    assert [choose(names).status_code for names in ("abcde", "abcde", "fghij")] == [200, 200, 429]
