"""The Caddy on the PATH, with deploy/Caddyfile."""

import os
import secrets
import socket
import ssl
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

from tests.site import ROOT
from tests.waiting import free_port, wait_for

PUBLIC = {
    "PIPEYARD_PRODUCTION": "1",
    "PIPEYARD_PROXIES": "1",
    "PIPEYARD_HOSTS": "localhost",
    "PIPEYARD_SECRET_KEY": secrets.token_hex(32),
}

# Keeps Caddy to free ports of this machine, and has it sign every certificate itself.
LOCAL_ONLY = """
    admin off
    default_bind 127.0.0.1
    http_port {plain_port}
    https_port {port}
    local_certs
"""


@contextmanager
def running_proxy(site, changes=None):
    """Gives its `url`, ports and the `certificate` to trust. `changes` edit the file's text."""
    ports = {"port": free_port(), "plain_port": free_port()}
    text = (ROOT / "deploy" / "Caddyfile").read_text()
    for old, new in {"\n{\n": "\n{" + LOCAL_ONLY.format(**ports), **(changes or {})}.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)

    with tempfile.TemporaryDirectory(prefix="pipeyard-caddy-") as name:
        folder = Path(name)
        (folder / "Caddyfile").write_text(text)
        env = os.environ | dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], name)
        env |= {"PIPEYARD_HOSTS": site.env["PIPEYARD_HOSTS"]}
        env |= {"PIPEYARD_WEB": f"127.0.0.1:{site.port}"}
        certificate = str(folder / "caddy/pki/authorities/local/root.crt")
        url = f"https://localhost:{ports['port']}"
        proxy = SimpleNamespace(url=url, certificate=certificate, **ports)

        def answers():
            assert caddy.poll() is None
            with suppress(OSError), connect(proxy, "localhost"):
                return True

        with subprocess.Popen(["caddy", "run"], cwd=folder, env=env) as caddy:
            try:
                wait_for(answers)
                yield proxy
            finally:
                caddy.kill()


def connect(proxy, host):
    """A TLS socket, as if `host` were a name of this machine."""
    context = ssl.create_default_context(cafile=proxy.certificate)
    plain = socket.create_connection(("127.0.0.1", proxy.port), timeout=30)
    return context.wrap_socket(plain, server_hostname=host)
