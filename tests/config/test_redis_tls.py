"""`rediss://` against a real Redis with a certificate for `localhost`."""

import subprocess

import pytest

from tests.services import Redis
from tests.site import prepared_site

REACHED = """
from django.core.cache import cache
from config.caches import SharedCache
from config.celery import broker_is_up
cache.get("anything")
print(broker_is_up(), not SharedCache.resting_until)
"""


class TlsRedis(Redis):
    def start(self):
        self.certificate = self.folder / "cert.pem"
        make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem"
        name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
        subprocess.run(f"{make} {name}".split(), cwd=self.folder, check=True, capture_output=True)
        tls = "--tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no"
        self._launch(f"redis-server --bind 127.0.0.1 --port 0 --tls-port {self.port} {tls}".split())


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    server = TlsRedis(tmp_path_factory.mktemp("redis"))
    server.start()
    yield server
    server.crash()


@pytest.mark.parametrize(
    ("host", "trusted_by", "reached"),
    [
        ("localhost", "nobody", False),
        ("localhost", "system", True),
        ("localhost", "address", True),
        ("127.0.0.1", "system", False),
        ("127.0.0.1", "address", False),
    ],
)
def test_broker_and_cache_want_a_trusted_certificate_for_the_host(redis, host, trusted_by, reached):
    env = {"DATABASE_URL": "", "REDIS_URL": f"rediss://{host}:{redis.port}/0"}
    if trusted_by == "system":
        env["SSL_CERT_FILE"] = str(redis.certificate)
    if trusted_by == "address":
        env["REDIS_URL"] += f"?ssl_ca_certs={redis.certificate}"
    with prepared_site(**env) as site:
        assert site.python(REACHED) == f"{reached} {reached}\n"
