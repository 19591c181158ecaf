"""What visitors meet at deploy/Caddyfile."""

import json
import ssl
import threading
from http.client import HTTPResponse
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import requests

from tests.installs import run
from tests.live.sockets import Socket
from tests.operating.proxy import PUBLIC, connect, running_proxy
from tests.site import prepared_site
from tests.waiting import wait_for
from tests.web import WebPlayer, quick_finish

HOSTS = " localhost,a.example, B.example  .example.org "
IMPATIENT = {
    "read_header 20s": "read_header 1s",
    "read_body 2m": "read_body 2s",
    "100000.0": "1000.0",
    "write 10m": "write 3s",
}

STALL_OVER_HTTP2 = """
const [url, ca] = process.argv.slice(1);
const session = require("http2").connect(url, { ca: require("fs").readFileSync(ca) });
const upload = session.request({ ":method": "POST", ":path": "/api/v1/runs/" });
const end = (how) => process.stdout.write(String(how), process.exit);
upload.on("response", (head) => end(head[":status"])).on("error", (error) => end(error.code));
upload.write("{");
"""


@pytest.fixture(scope="module")
def site(from_wheel):
    with prepared_site(**PUBLIC | {"PIPEYARD_HOSTS": HOSTS}) as site:
        site.run_from(from_wheel)
        site.start()
        yield site


@pytest.fixture(scope="module")
def proxy(site):
    with running_proxy(site) as proxy:
        yield proxy


def exchange(proxy, host, request, rest="\r\n"):
    with connect(proxy, host) as connection:
        connection.sendall(f"{request} HTTP/1.1\r\nHost: {host}\r\n{rest}".encode())
        answer = HTTPResponse(connection)
        answer.begin()
        return answer.status, json.load(answer)


@pytest.mark.parametrize("host", ["a.example", "b.example", "example.org", "pipes.example.org"])
def test_every_host_of_the_site_is_served(proxy, host):
    assert exchange(proxy, host, "GET /api/v1/me/")[0] == 200
    address = f"http://127.0.0.1:{proxy.plain_port}/rush/"
    plain = requests.get(address, headers={"Host": host}, allow_redirects=False, timeout=30)
    assert plain.headers["Location"] == f"https://{host}/rush/"


@pytest.mark.parametrize("host", ["c.example", "www.a.example"])
def test_no_other_name_gets_a_certificate(proxy, host):
    with pytest.raises(ssl.SSLError):
        connect(proxy, host)


def test_a_body_that_is_too_large_gets_the_answer_of_the_site_itself(proxy):
    player = WebPlayer(proxy.url, proxy.certificate)
    own = player.request("POST", "runs/", {"game": "x" * 3_000_000})
    assert (own.status_code, own.json()["code"]) == (413, "too_large")
    for body in [b"\xff" * 5_000_000, iter([b"\xff" * 100_000] * 41)]:
        answer = player.session.post(f"{player.api}runs/", data=body, timeout=30)
        assert (answer.status_code, answer.json()) == (413, own.json())
        assert answer.headers["Content-Type"] == "application/json"


def test_a_stalled_upload_times_out(site):
    with running_proxy(site, IMPATIENT) as proxy:
        for part in ["Content-Length: 9\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"]:
            status, body = exchange(proxy, "localhost", "POST /api/v1/runs/", part)
            assert (status, body["code"]) == (408, "timeout")
        ending = run("node", "--eval", STALL_OVER_HTTP2, proxy.url, proxy.certificate, timeout=30)
        assert ending in ("408", "ERR_HTTP2_STREAM_ERROR")


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(self.headers.items()).encode())


def test_a_client_cannot_choose_its_address():
    with HTTPServer(("127.0.0.1", 0), Mirror) as mirror:
        threading.Thread(target=mirror.handle_request, daemon=True).start()
        with running_proxy(SimpleNamespace(port=mirror.server_port, env=PUBLIC)) as proxy:
            names = ["X-Forwarded-For", "X_Forwarded_For", "x-forwarded_for", "X_Request_ID"]
            claims = "".join(f"{name}: 192.0.2.1\r\n" for name in names)
            _, headers = exchange(proxy, "localhost", "GET /", claims + "\r\n")
    assert ["X-Forwarded-For", "127.0.0.1"] in headers
    assert "192.0.2.1" not in str(headers)


def test_a_socket_passes_and_outlasts_the_limits_for_requests(site):
    with running_proxy(site, IMPATIENT) as proxy:
        player = WebPlayer(proxy.url, proxy.certificate)
        run = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
        trust = ssl.create_default_context(cafile=proxy.certificate)
        with Socket(proxy, player.session, ssl=trust) as socket:
            socket.ask("watch", topic="me")
            began = socket.ask("time")[1]["now"]
            wait_for(lambda: socket.ask("time")[1]["now"] > began + 3_500, every=0.5)
            socket.ask("moves", run=run["id"], body=quick_finish(run))
            assert socket.news()["data"]["run"]["status"] == "verified"
