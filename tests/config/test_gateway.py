"""The web server, with real sockets, in front of a site whose slowness the tests control."""

import json
import socket
import threading
import tracemalloc
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
import requests
from django.urls import resolve

from config.api.errors import no_such_route
from config.arrival import ARRIVAL_KEY
from config.serving import connections, gateway
from config.serving.lanes import PLAY, lane_of
from config.serving.web import server_for
from tests.waiting import wait_for

RUN = "00000000-0000-0000-0000-000000000000"
MOVES = f"/api/v1/runs/{RUN}/moves/"
LONG_BYTES = 32 * 2**20


class Served:
    """Answers with what it was asked. The query can make it wait, go on for long, or break."""

    def __init__(self, stack):
        self.stack, self.go_on, self.begun, self.ended = stack, threading.Event(), [], []
        self.gateway = gateway.Gateway(self.site)
        self.server = server_for(self.gateway)
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.address = listener.getsockname()
        self.url = f"http://127.0.0.1:{self.address[1]}"
        thread = threading.Thread(target=self.server.run, args=[[listener]])
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, self.server, "should_exit", True)
        stack.callback(self.go_on.set)

    def site(self, environ, start_response):
        query = environ["QUERY_STRING"]
        self.begun.append(query)
        start_response("200 OK", [])
        if "long" in query:
            yield from (b"x" * 1024 for _ in range(LONG_BYTES // 1024))
        if "wait" in query:
            self.go_on.wait()
        if "break" in query:
            raise RuntimeError("The answer broke off.")
        yield json.dumps(
            {**environ, "body": len(environ["wsgi.input"].read())}, default=str
        ).encode()
        self.ended.append(query)

    def ask(self, method="GET", path="/", **options):
        return requests.request(method, self.url + path, timeout=30, **options)

    def open(self, sent):
        client = self.stack.enter_context(socket.create_connection(self.address, timeout=30))
        client.sendall(sent.encode())
        return client

    def post(self, path):
        return self.open(f"POST {path} HTTP/1.1\r\n\r\n")

    def wait_for_requests(self, count):
        wait_for(lambda: self.gateway._waiting.total() == count)


@pytest.fixture
def served():
    with ExitStack() as stack:
        yield Served(stack)


def answer_to(client):
    with HTTPResponse(client) as answer:
        answer.begin()
        return answer.status, json.load(answer)


STALLED = {
    "silent": "",
    "in its headers": "POST / HTTP/1.1\r\nContent-",
    "in its body": f"POST {MOVES} HTTP/1.1\r\nContent-Length: 100\r\n\r\n{{",
    "in a chunk": "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n9\r\n{",
}


def test_two_hundred_stalled_uploads_delay_nobody(served):
    for _ in range(200):
        served.open(STALLED["in its body"])
    assert served.ask("POST", MOVES, data="{}").json()["body"] == 2
    assert len(served.begun) == 1


@pytest.mark.parametrize("how", STALLED)
def test_a_stalled_request_times_out_unseen(served, monkeypatch, how):
    monkeypatch.setattr(connections, "STALL_SECONDS", 0.1)
    assert served.open(STALLED[how]).recv(1) == b""
    assert not served.begun


def test_a_request_that_only_trickles_times_out(served, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.1)
    client = served.open("GET /")
    with pytest.raises(ConnectionError):
        wait_for(lambda: client.sendall(b"a"), seconds=10)


def test_an_idle_connection_is_closed_but_not_one_that_waits_for_us(served, monkeypatch):
    monkeypatch.setattr(connections, "STALL_SECONDS", 1)
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.1)
    waiting = served.post("/?wait")
    assert served.open("").recv(1) == b""
    served.go_on.set()
    assert answer_to(waiting)[0] == 200
    assert waiting.recv(1) == b""


def test_endless_headers_are_cut_short(served):
    client = served.open("GET / HTTP/1.1\r\nCookie: " + "a" * connections.HEAD_BYTES)
    assert client.recv(12) == b"HTTP/1.1 400"


def test_an_oversized_body_is_refused_before_its_end(served, settings):
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    announced = f"POST / HTTP/1.1\r\nContent-Length: {limit + 1}\r\n\r\n"
    streamed = f"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{2 * limit:x}\r\n"
    for sent in (announced, streamed + "x" * (limit + 1)):
        status, body = answer_to(served.open(sent))
        assert (status, body["code"]) == (413, "too_large")
    assert served.ask("POST", data=b"x" * 10 * limit).status_code == 413
    for whole in (b"x" * limit, iter([b"x" * limit])):
        seen = served.ask("POST", data=whole).json()
        assert (seen["body"], seen["CONTENT_LENGTH"]) == (limit, str(limit))


def test_no_underscore_or_trailer_passes_for_a_header(served):
    client = served.open(
        "POST /caf%C3%A9?a=%20 HTTP/1.1\r\nTransfer-Encoding: chunked\r\n"
        "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-For: 192.0.2.2\r\nX_Forwarded_For: 192.0.2.3\r\n"
        "X_Request-ID: mine\r\nCookie: a=1\r\nCookie: b=2\r\n\r\n"
        "0\r\nX-Forwarded-For: 192.0.2.4\r\n\r\n"
    )
    _, seen = answer_to(client)
    assert seen["HTTP_X_FORWARDED_FOR"] == "192.0.2.1,192.0.2.2"
    assert "HTTP_X_REQUEST_ID" not in seen
    assert (seen["REMOTE_ADDR"], seen["HTTP_COOKIE"]) == ("127.0.0.1", "a=1; b=2")
    assert (seen["PATH_INFO"].encode("latin-1").decode(), seen["QUERY_STRING"]) == (
        "/café",
        "a=%20",
    )


@pytest.mark.parametrize(
    "slow", ["/accounts/signup/", "/accounts/login/", "/admin/", "/api/v1/me/data/"]
)
def test_slow_work_delays_neither_games_nor_pages(served, slow):
    for _ in range(30):
        served.post(f"{slow}?wait")
    served.wait_for_requests(30)
    for method, path in [("POST", "/api/v1/runs/"), ("POST", MOVES), ("GET", "/rush/")]:
        assert served.ask(method, path).ok


@pytest.mark.parametrize("path", ["/api/v1/runs/", MOVES, "/api/v1/daily/attempt/"])
def test_starts_and_moves_have_threads_of_their_own(path):
    assert resolve(path).func is not no_such_route
    assert lane_of("POST", path) is PLAY


def test_a_request_is_stamped_when_it_is_whole_and_before_it_waits(served, clock):
    for _ in range(PLAY.threads):
        served.post("/api/v1/runs/?wait")
    served.wait_for_requests(PLAY.threads)
    client = served.open(f"POST {MOVES} HTTP/1.1\r\nContent-Length: 2\r\n\r\n{{")
    assert served.ask().ok
    clock.advance(seconds=1)
    client.sendall(b"}")
    served.wait_for_requests(PLAY.threads + 1)
    clock.advance(seconds=10)
    served.go_on.set()
    assert answer_to(client)[1][ARRIVAL_KEY] == "2027-01-31 12:00:01+00:00"


def test_the_batches_of_one_run_keep_their_order(served):
    served.post(f"{MOVES}?wait")
    served.wait_for_requests(1)
    second = served.post(f"{MOVES}?second")
    assert served.ask("POST", "/api/v1/runs/another/moves/?other").ok
    served.wait_for_requests(2)
    assert "second" not in served.begun
    served.go_on.set()
    assert answer_to(second)[0] == 200


def test_a_lane_that_is_full_says_so(served, monkeypatch):
    monkeypatch.setattr(gateway, "MOST_WAITING", 3)
    for _ in range(3):
        served.post("/admin/?wait")
    served.wait_for_requests(3)
    answer = served.ask("GET", "/admin/")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert served.ask().ok


def test_a_long_answer_is_sent_while_it_is_made(served):
    with served.ask("GET", "/?long-wait", stream=True) as answer:
        assert len(answer.raw.read(LONG_BYTES)) == LONG_BYTES
        assert not served.ended
        served.go_on.set()
        assert json.loads(answer.raw.read())["QUERY_STRING"] == "long-wait"


def test_stalled_readers_hold_no_thread_and_little_memory_and_time_out(served, monkeypatch):
    monkeypatch.setattr(connections, "STALL_SECONDS", 3600)
    tracemalloc.start()
    try:
        for _ in range(5):
            served.post("/?long")
        wait_for(lambda: len(served.ended) == 5)
        assert tracemalloc.get_traced_memory()[1] < LONG_BYTES / 2
    finally:
        tracemalloc.stop()

    monkeypatch.setattr(connections, "STALL_SECONDS", 0.5)
    served.post("/?long")
    wait_for(lambda: len(served.ended) == 6)
    wait_for(lambda: len(served.server.server_state.connections) == 5)


def test_an_answer_that_breaks_off_does_not_look_whole(served):
    assert served.ask("GET", "/?break").status_code == 500
    with pytest.raises(requests.RequestException):
        served.ask("GET", "/?long-break")
