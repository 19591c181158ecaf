"""A data folder on a small disk of its own, which fills up or turns read-only. Needs Linux."""

import signal
import subprocess

import pytest
import requests

from tests.players import STARTS
from tests.processes import family, wait_until_gone
from tests.site import MANAGE, Site, prepared_site
from tests.waiting import wait_for
from tests.web import WebPlayer


class Disk:
    """A tmpfs that only the commands of one site can see."""

    def __init__(self, site, holder):
        self.folder = site.data
        self.enter = ["nsenter", f"--target={holder.pid}", "-U", "-m", "--preserve-credentials"]
        static = (site.data / "static").readlink()
        self.run(
            f"mount -t tmpfs -o size=16m none {site.data} && ln -s {static} {site.data}/static"
        )
        site.command = [*self.enter, *MANAGE]

    def run(self, script):
        subprocess.run([*self.enter, "sh", "-c", script], check=True)

    def fill(self):
        self.run(f"! cat /dev/zero >{self.folder}/filler 2>/dev/null")

    def make_read_only(self):
        self.run(f"mount -o remount,bind,ro {self.folder}")


@pytest.fixture
def site():
    hold = ["unshare", "--map-root-user", "--mount", "sh", "-c", "echo; read _"]
    with (
        subprocess.Popen(hold, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder,
        prepared_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0") as site,
    ):
        assert holder.stdout.readline(), "This needs user namespaces."
        site.disk = Disk(site, holder)
        site.start()
        yield site


def names_in_backup(site, folder):
    restored = Site(folder)
    assert site.spawn("backup", str(restored.data)).wait() == 0, site.console.read_text()[-2000:]
    assert {each.name for each in restored.data.iterdir()} == {"pipeyard.sqlite3", "secret-key"}
    return restored.python(
        "from leaderboard.models import Entry; print(*Entry.objects.values_list('name', flat=True))"
    ).split()


def test_a_full_disk_shows_in_the_health_check_and_can_be_backed_up(site, tmp_path):
    def health():
        answer = requests.get(f"{site.url}/healthz", timeout=30)
        return answer.status_code, answer.json()["database"]

    player = WebPlayer(site.url)
    player.play("Ada")
    assert health() == (200, "ok")
    site.disk.fill()
    assert health() == (503, "unwritable")
    wait_for(lambda: player.request("POST", "runs/", STARTS["rush"]).status_code == 503)
    assert names_in_backup(site, tmp_path / "running") == ["Ada"]

    site.disk.run(f"rm {site.data}/filler")
    assert player.request("POST", "runs/", STARTS["rush"]).status_code == 201
    wait_for(lambda: health() == (200, "ok"), every=0.5)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_site_is_backed_up_from_a_full_or_read_only_disk(site, tmp_path, stop):
    WebPlayer(site.url).play("Ada")
    processes = family(site.process)
    site.process.send_signal(stop)
    wait_until_gone(processes)
    if stop == signal.SIGINT:
        assert site.spawn("migrate").wait() == 0  # The last to leave folds the log in.
    site.disk.run(f"rm -f {site.data}/*-shm")

    site.disk.fill()
    assert names_in_backup(site, tmp_path / "full") == ["Ada"]
    site.disk.run(f"rm -f {site.data}/filler {site.data}/*-shm")
    site.disk.make_read_only()
    assert names_in_backup(site, tmp_path / "read-only") == ["Ada"]
