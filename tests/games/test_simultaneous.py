"""Requests that race each other, on a real site."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site import running_site
from tests.web import WebPlayer, quick_finish

RUSH = {"game": "rush", "mode": "rush"}


@pytest.fixture(scope="module")
def site():
    with running_site() as site:
        yield site
        assert site.console.read_text().count("\n") == 1, site.console.read_text()


def at_once(action, values):
    with ThreadPoolExecutor(len(values)) as threads:
        return list(threads.map(action, values))


def test_the_same_requests_at_once_change_things_once(site):
    player = WebPlayer(site.url)
    run = player.call("POST", "runs/", RUSH)
    path, end = f"runs/{run['id']}/", quick_finish(run)
    at_once(lambda body: player.call("POST", f"{path}moves/", body), [end] * 8)
    entries = [{"name": name, "country": "DE"} for name in ("Ada", "Grace")] * 4
    at_once(lambda body: player.call("PUT", f"{path}entry/", body), entries)
    run = player.verdict(run["id"])
    assert (run["status"], run["replay"]["moves"]) == ("verified", end["moves"])
    assert [row["name"] for row in player.table("rush-rush")] == [run["entry"]["name"]]


def test_of_different_moves_at_once_exactly_one_is_kept(site):
    player = WebPlayer(site.url)
    path = f"runs/{player.call('POST', 'runs/', RUSH)['id']}/"
    bodies = [{"from": 0, "moves": [[1, "lay", cell]]} for cell in range(8)]
    statuses = at_once(
        lambda body: player.request("POST", f"{path}moves/", body).status_code, bodies
    )
    assert sorted(statuses) == [200] + [409] * 7
    assert player.call("GET", path)["replay"]["moves"] == bodies[statuses.index(200)]["moves"]


def test_fifty_writers_at_once_all_reach_the_table(site):
    names = [f"Player {number}" for number in range(50)]
    runs = at_once(lambda name: WebPlayer(site.url).play(name), names)
    assert {run["status"] for run in runs} == {"verified"}
    rows = WebPlayer(site.url).table()
    assert sorted(row["name"] for row in rows) == sorted(names)


def test_an_oversized_body_is_answered_in_json(site):
    answer = WebPlayer(site.url).request("POST", "runs/", {"game": "x" * 2**21})
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")
