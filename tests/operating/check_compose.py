"""The compose file's commands and environment, behind its Caddyfile, without Docker."""

import yaml

from tests.operating.cluster import Cluster
from tests.operating.proxy import PUBLIC, running_proxy
from tests.services import running_services
from tests.site import ROOT, prepared_site
from tests.web import WebPlayer

COMPOSE = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())
SERVICES = COMPOSE["services"]


def test_the_composed_site_plays_over_tls_and_stops_when_asked(as_in_image):
    env = {name: PUBLIC[name] for name in ["PIPEYARD_HOSTS", "PIPEYARD_SECRET_KEY"]}
    with (
        running_services() as services,
        prepared_site(**SERVICES["web"]["environment"] | services.env | env) as site,
        Cluster(site) as cluster,
    ):
        site.run_from(as_in_image)
        local = {"0.0.0.0": "127.0.0.1", "8000": str(site.port)}

        def arguments(name):
            program, *words = SERVICES[name]["command"]
            assert program == "pipeyard"
            return [local.get(word, word) for word in words]

        site.manage(*arguments("migrate"))
        for name in ("web", "worker", "scheduler"):
            cluster.start(name, *arguments(name))
        cluster.wait_for_web()

        with running_proxy(site) as proxy:
            player = WebPlayer(proxy.url, proxy.certificate)
            assert player.play("Ada")["ranks"]["world"] == 1
            assert player.session.get(f"{proxy.url}/rush/").status_code == 200
            assert player.request("POST", "runs/", {"game": "x" * 2**21}).status_code == 413
            assert all(cookie.secure for cookie in player.session.cookies)

        for process in cluster.running.values():
            process.terminate()
        assert [process.wait(timeout=30) for process in cluster.running.values()] == [0, 0, 0]
        assert "Traceback" not in site.console.read_text()


def test_the_proxy_is_open_to_http3_and_on_a_network_with_ipv6():
    assert "443:443/udp" in SERVICES["proxy"]["ports"]
    for network in SERVICES["proxy"].get("networks", ["default"]):
        assert COMPOSE["networks"][network]["enable_ipv6"]
