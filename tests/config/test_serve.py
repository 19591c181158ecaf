"""`pipeyard serve` as real processes."""

import signal
import socket

import pytest
import requests

from config.data_folder import DATABASE_FILE
from tests.processes import family, wait_until_gone
from tests.site import prepared_site, running_site
from tests.waiting import free_port, wait_for
from tests.web import WebPlayer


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
