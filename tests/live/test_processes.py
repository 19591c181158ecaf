"""News from the worker, which is another process, reaches every web process."""

from types import SimpleNamespace

from tests.live.sockets import Socket
from tests.operating.cluster import Cluster
from tests.services import running_services
from tests.site import prepared_site, running_site
from tests.waiting import free_port, wait_for
from tests.web import WebPlayer, quick_finish


def start(player):
    return player.call("POST", "runs/", {"game": "rush", "mode": "classic"})


def finish(socket, run):
    assert socket.ask("moves", run=run["id"], body=quick_finish(run))[1]["status"] == "pending"


def verdict(socket):
    run = socket.news()["data"]["run"]
    return run["id"], run["status"]


def test_serve_has_the_live_path_and_stops_with_a_socket_open():
    with running_site() as site:
        player = WebPlayer(site.url)
        run = start(player)
        with Socket(site, player.session) as socket:
            socket.ask("watch", topic="me")
            finish(socket, run)
            assert verdict(socket) == (run["id"], "verified")
            site.stop()
            assert socket.closing_code() == 1012
        assert "Traceback" not in site.console.read_text()


def test_two_web_processes_go_on_without_redis_and_have_news_again_with_it():
    with (
        running_services() as services,
        prepared_site(**services.env) as site,
        Cluster(site) as cluster,
    ):
        cluster.start_all()
        port = free_port()
        other = SimpleNamespace(url=f"http://127.0.0.1:{port}", console=site.console)
        cluster.start("other", "web", f"--port={port}")
        wait_for(lambda: type(site).is_ready(other, cluster.running["other"]))
        player = WebPlayer(site.url)
        # A socket needs a player. Later runs start when they are played, lest they end late.
        start(player)
        with Socket(site, player.session) as here, Socket(other, player.session) as there:
            for socket in (here, there):
                socket.ask("watch", topic="me")
            finish(here, first := start(player))
            assert verdict(here) == verdict(there) == (first["id"], "verified")

            services.redis.crash()
            here.take(lambda item: item == {"news": False})
            finish(here, second := start(player))
            services.redis.start()
            assert player.verdict(second["id"])["status"] == "verified"

            there.take(lambda item: item == {"news": True})
            there.ask("watch", topic="me")
            finish(here, third := start(player))
            there.take(lambda item: third["id"] in str(item))
