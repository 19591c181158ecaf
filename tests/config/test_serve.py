"""`pipeyard serve` as real processes."""

import os
import select
import signal
import socket
from contextlib import ExitStack

import psutil
import pytest
import requests

from config.data_folder import DATABASE_FILE
from tests.processes import family, wait_until_gone
from tests.site import prepared_site, running_site
from tests.waiting import free_port, wait_for
from tests.web import WebPlayer, quick_finish


def test_it_plays_stops_whole_in_any_way_and_keeps_its_data():
    with running_site() as site:
        player = WebPlayer(site.url)
        run = player.play("Ada")
        assert run["status"] == "verified"
        assert "DEBUG" not in requests.get(f"{site.url}/no-such-page/", timeout=30).text
        processes = family(site.process)
        assert len(processes) == 4
        assert site.stop() == 0
        wait_until_gone(processes)
        assert site.console.read_text() == f"Pipeyard is at {site.url}/ (Ctrl-C stops it)\n"

        for stop in (signal.SIGTERM, signal.SIGKILL):
            site.start()
            assert [(row["run"], row["mine"]) for row in player.table()] == [(run["id"], True)]
            processes = family(site.process)
            site.process.send_signal(stop)
            wait_until_gone(processes)


@pytest.fixture
def site():
    with prepared_site(DATABASE_URL="") as site:
        yield site


def test_ctrl_c_in_a_first_start_stops_it_once_the_database_is_whole(site):
    site.process = site.spawn("serve", "--port", str(site.port))
    wait_for((site.data / f"{DATABASE_FILE}-wal").exists)

    site.stop()

    assert "Traceback" not in site.console.read_text()
    site.manage("migrate", "--check")


def test_a_taken_port_gets_one_line(site):
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"port {site.port}: Address" in site.refusal("serve", "--port", str(site.port))


def test_several_web_processes_do_not_share_the_port_of_another_site(site):
    site.manage("migrate")
    with socket.create_server(("127.0.0.1", site.port), reuse_port=True):
        line = site.refusal("web", f"--port={site.port}", "--processes=2")
    assert f"port {site.port}: Address" in line


def test_an_unwritable_data_folder_gets_one_line(site, tmp_path):
    (tmp_path / "file").touch()
    site.env["PIPEYARD_DATA"] = str(tmp_path / "file" / "data")
    assert f"data folder {tmp_path}/file/data" in site.refusal("serve")


def test_a_database_out_of_reach_gets_one_line_without_its_password(site):
    site.env["DATABASE_URL"] = f"postgres://pipeyard:hidden@127.0.0.1:{free_port()}/pipeyard"
    line = site.refusal("serve", "--port", str(site.port))
    assert "Cannot open the database" in line
    assert "hidden" not in line


def test_a_worker_will_not_run_on_an_old_database(site):
    assert "pipeyard migrate" in site.refusal("worker")


def test_it_outlives_web_processes_that_are_killed_one_after_another():
    with running_site() as site:
        killed = []

        def new_web_process():
            # Only the worker leads a process group of its own.
            children = psutil.Process(site.process.pid).children()
            web = (each for each in children if each not in killed)
            return next((each for each in web if os.getpgid(each.pid) != each.pid), None)

        for _ in range(3):
            killed.append(wait_for(new_web_process))
            killed[-1].kill()
        assert WebPlayer(site.url).play("Ada")["status"] == "verified"


def test_web_runs_as_many_processes_as_it_is_told(site):
    site.manage("migrate")
    site.process = site.spawn("web", "--port", str(site.port), "--processes", "2")
    wait_for(lambda: site.is_ready(site.process) and len(family(site.process)) == 3)
    processes = family(site.process)
    assert site.stop() == 0
    wait_until_gone(processes)


def test_a_crowd_of_sign_ups_and_stalled_uploads_costs_nobody_a_rank():
    with running_site() as site, ExitStack() as stack:

        def send(request):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 120))
            client.sendall(request.encode())
            return client

        def sign_up(name):
            token = "a" * 32
            form = f"username={name}&email={name}@example.org&password1=seven+green+pipes"
            return send(
                f"POST /accounts/signup/ HTTP/1.1\r\nHost: localhost\r\n"
                f"Cookie: csrftoken={token}\r\nX-CSRFToken: {token}\r\n"
                f"Content-Type: application/x-www-form-urlencoded\r\n"
                f"Content-Length: {len(form)}\r\n\r\n{form}"
            )

        player = WebPlayer(site.url)
        player.play("Ada")
        for _ in range(200):
            send("POST /api/v1/runs/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        run = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
        finish = quick_finish(run)
        sign_ups = [sign_up(f"pupil{number}") for number in range(30)]
        player.call("POST", f"runs/{run['id']}/moves/", finish)

        answered = select.select(sign_ups, [], [], 0)[0]
        assert len(answered) < 15
        assert player.verdict(run["id"])["status"] == "verified"
        assert {client.recv(12) for client in sign_ups} == {b"HTTP/1.1 302"}
