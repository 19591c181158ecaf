import pytest
from django.db import OperationalError, connection, transaction

from config import disk
from tests.players import STARTS


def report(visitor):
    answer = visitor.client.get("/healthz")
    return answer.status_code, answer.json()


@pytest.mark.parametrize(("seconds", "status"), [(60, "ok"), (61, "degraded")])
def test_it_tells_the_age_of_the_oldest_pending_run(guest, clock, monkeypatch, seconds, status):
    guest.play()
    healthy = {"status": "ok", "database": "ok", "broker": "ok", "oldest_pending_seconds": 0}
    assert report(guest) == (200, healthy)
    monkeypatch.setattr("games.runs.enqueue", lambda *_: None)
    guest.play()
    clock.advance(seconds=seconds)
    assert report(guest) == (200, {**healthy, "status": status, "oldest_pending_seconds": seconds})


@pytest.mark.parametrize("has_session", [False, True])
def test_a_lost_database_is_a_503_in_json(guest, has_session):
    if has_session:
        guest.start()
    guest.client.raise_request_exception = False

    def fail(*_):
        raise OperationalError("the server closed the connection")

    with connection.execute_wrapper(fail):
        status, body = report(guest)
        answer = guest.get("leaderboards/rush-classic/")
    assert (status, body["database"]) == (503, "down")
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")


def test_a_database_that_refuses_writes_is_down_until_it_has_stopped_that(guest, clock):
    refuse, allow = {
        "sqlite": ("PRAGMA query_only = 1", "PRAGMA query_only = 0"),
        "postgresql": ("SET TRANSACTION READ ONLY", "SELECT 1"),
    }[connection.vendor]
    guest.client.raise_request_exception = False
    with transaction.atomic():
        connection.cursor().execute(refuse)
        assert guest.post("runs/", STARTS["rush"]).status_code >= 500
        transaction.set_rollback(True)
    connection.cursor().execute(allow)

    status, body = report(guest)
    assert (status, body["status"], body["database"]) == (503, "down", "unwritable")
    clock.advance(seconds=disk.REMEMBERED_SECONDS + 1)
    assert report(guest)[1]["status"] == "ok"
