"""Two players on different web processes in one room."""

from contextlib import ExitStack
from copy import copy

from tests.operating.cluster import Cluster
from tests.rooms.racing import Racer
from tests.site import prepared_site
from tests.waiting import free_port, wait_for


def test_players_on_two_web_processes_race_each_other():
    with prepared_site() as site, Cluster(site) as cluster, ExitStack() as sockets:
        cluster.start_all()
        other, port = copy(site), free_port()
        other.url = f"http://127.0.0.1:{port}"
        cluster.start("other", "web", f"--port={port}")
        wait_for(lambda: other.is_ready(cluster.running["other"]))
        ada, ben = racers = Racer(site, "Ada"), Racer(other, "Ben")
        code = ada.open_room()
        ada.connect()
        ben.join(code)
        ben.connect()
        for racer in racers:
            sockets.callback(racer.hang_up)
        ada.hear("room", lambda room: len(room["players"]) == 2)

        # Nobody asks for the board: it is sent when its moment has come.
        ada.ask("POST", "rounds/")
        for racer in racers:
            racer.take(racer.hear("start")["run"])
        assert ada.run["replay"] == ben.run["replay"]
        assert ada.run["id"] != ben.run["id"]

        ben.move(2)
        ada.move(1)
        ada.hear("progress", lambda news: news["progress"].get("2", {}).get("moves") == 2)
        ben.hear("progress", lambda news: news["progress"].get("1", {}).get("moves") == 1)

        ben.finish()
        ada.finish()
        for racer in racers:
            results = racer.hear("room", lambda room: room["results"])["results"]
            assert [(row["rank"], row["name"]) for row in results] == [(1, "Ben"), (2, "Ada")]
            assert racer.ask()["results"] == results
        assert "Traceback" not in site.console.read_text()
