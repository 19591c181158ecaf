"""The compose file's commands and environment, behind its Caddyfile, without Docker."""

import os
import secrets
import subprocess
from contextlib import contextmanager, suppress

import requests
import yaml

from tests.operating.cluster import Cluster
from tests.services import running_services
from tests.site import ROOT, prepared_site
from tests.waiting import free_port, wait_for
from tests.web import WebPlayer

SERVICES = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]

# Keeps Caddy to one port of this machine, and its certificate out of the system's store.
LOCAL_ONLY = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
}
"""


@contextmanager
def running_proxy(site, folder):
    """Gives its address, and the certificate to trust."""
    host = f"localhost:{free_port()}"
    (folder / "Caddyfile").write_text(f"{LOCAL_ONLY}import {ROOT / 'deploy' / 'Caddyfile'}\n")
    env = {"PIPEYARD_HOSTS": host, "PIPEYARD_WEB": f"127.0.0.1:{site.port}"}
    env |= dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    certificate = str(folder / "caddy/pki/authorities/local/root.crt")

    def answers():
        assert caddy.poll() is None
        with suppress(OSError):
            return requests.get(f"https://{host}/healthz", verify=certificate, timeout=10).ok

    with subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | env) as caddy:
        try:
            wait_for(answers)
            yield f"https://{host}", certificate
        finally:
            caddy.kill()


def test_the_composed_site_plays_over_tls_and_stops_when_asked(tmp_path):
    env = {"PIPEYARD_HOSTS": "localhost", "PIPEYARD_SECRET_KEY": secrets.token_hex(32)}
    with (
        running_services() as services,
        prepared_site(**SERVICES["web"]["environment"] | services.env | env) as site,
        Cluster(site) as cluster,
    ):
        local = {"0.0.0.0": "127.0.0.1", "8000": str(site.port)}

        def arguments(name):
            program, *words = SERVICES[name]["command"]
            assert program == "pipeyard"
            return [local.get(word, word) for word in words]

        site.manage(*arguments("migrate"))
        for name in ("web", "worker", "scheduler"):
            cluster.start(name, *arguments(name))
        cluster.wait_for_web()

        with running_proxy(site, tmp_path) as (url, certificate):
            player = WebPlayer(url, certificate)
            assert player.play("Ada")["ranks"]["world"] == 1
            assert player.session.get(f"{url}/rush/").status_code == 200
            assert player.request("POST", "runs/", {"game": "x" * 2**21}).status_code == 413
            assert all(cookie.secure for cookie in player.session.cookies)

        for process in cluster.running.values():
            process.terminate()
        assert [process.wait(timeout=30) for process in cluster.running.values()] == [0, 0, 0]
        assert "Traceback" not in site.console.read_text()
