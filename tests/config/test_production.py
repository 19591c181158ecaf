import secrets

import pytest
import requests

from tests.site import prepared_site, running_site

PRODUCTION = {
    "PIPEYARD_PRODUCTION": "1",
    "PIPEYARD_SECRET_KEY": secrets.token_urlsafe(48),
    "PIPEYARD_HOSTS": "pipes.example.org, www.pipes.example.org",
    "PIPEYARD_PROXIES": "1",
}
THROUGH_PROXY = {"Host": "www.pipes.example.org", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def site():
    with running_site(**PRODUCTION, PIPEYARD_LOG_LEVEL="info") as site:
        yield site


def get(site, path, **headers):
    return requests.get(site.url + path, headers=headers, allow_redirects=False, timeout=30)


def test_it_passes_the_deployment_checks(site):
    assert "no issues (0 silenced)" in site.manage("check", "--deploy", "--fail-level=WARNING")


def test_it_answers_only_to_its_hosts_and_over_tls(site):
    plain = get(site, "/api/v1/me/", Host="pipes.example.org")
    assert plain.headers["Location"] == "https://pipes.example.org/api/v1/me/"
    assert get(site, "/api/v1/me/", **{**THROUGH_PROXY, "Host": "other.example"}).status_code == 400
    answer = get(site, "/api/v1/me/", **THROUGH_PROXY)
    assert "max-age=31536000" in answer.headers["Strict-Transport-Security"]
    assert "Secure" in answer.headers["Set-Cookie"]


def test_a_load_balancer_can_ask_for_its_health_by_address(site):
    assert get(site, "/healthz").json()["status"] == "ok"


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/no-such-page/", "/api/v1/me/"])
def test_every_answer_has_a_strict_content_security_policy(site, path):
    policy = get(site, path, **THROUGH_PROXY).headers["Content-Security-Policy"]
    assert {"default-src 'self'", "base-uri 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


def test_the_log_carries_the_id_of_the_answer(site):
    name = get(site, "/api/v1/me/", **THROUGH_PROXY).headers["X-Request-ID"]
    assert f"[{name}] pipeyard.requests: GET /api/v1/me/ 200" in site.console.read_text()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PIPEYARD_SECRET_KEY", ""),
        pytest.param("PIPEYARD_SECRET_KEY", PRODUCTION["PIPEYARD_SECRET_KEY"][:49], id="short"),
        ("PIPEYARD_HOSTS", " "),
        ("PIPEYARD_HOSTS", "https://pipes.example.org"),
        ("PIPEYARD_HOSTS", "pipes.example.org:8443"),
        ("PIPEYARD_HOSTS", "*"),
        ("PIPEYARD_DEBUG", "1"),
        ("PIPEYARD_PRODUCTION", "ture"),
        ("PIPEYARD_PROXIES", "one"),
        ("DATABASE_URL", "mysql://localhost/pipeyard"),
    ],
)
def test_it_refuses_to_start_and_names_the_setting(name, value):
    with prepared_site(**{"DATABASE_URL": "", **PRODUCTION, name: value}) as site:
        assert name in site.refusal("serve", "--port", str(site.port))
