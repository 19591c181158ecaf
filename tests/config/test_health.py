import pytest
from django.db import OperationalError, connection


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
