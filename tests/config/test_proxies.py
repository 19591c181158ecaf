import re

import pytest

from config.api.limits import RateLimit


@pytest.fixture
def ask(client, db, clock, monkeypatch):
    """Whether a request got past a limit of two for each address."""
    monkeypatch.setattr("config.api.views.ApiView.rate_limit", RateLimit("test", 99, 2))

    def allowed(forwarded):
        answer = client.get("/api/v1/me/", headers={"X-Forwarded-For": forwarded})
        return {200: True, 429: False}[answer.status_code]

    return allowed


@pytest.mark.parametrize(
    ("proxies", "header", "one_client"),
    [
        (0, "192.0.2.{}", True),
        (1, "192.0.2.{}", False),
        (1, "192.0.2.{}, 198.51.100.1", True),
        (2, "192.0.2.{}, 198.51.100.1", False),
        (2, "192.0.2.{}", True),
        (1, "nonsense {}", True),
        (1, "2001:db8::{}", True),
        (1, "2001:db8:{}::1", False),
    ],
)
def test_only_our_own_proxies_say_who_the_client_is(ask, settings, proxies, header, one_client):
    settings.TRUSTED_PROXIES = proxies
    assert [ask(header.format(n)) for n in (1, 2, 3)] == [True, True, not one_client]


@pytest.mark.parametrize(
    ("proxies", "given", "kept"),
    [(0, "from-the-proxy", False), (1, "from-the-proxy", True), (1, "two words [x]", False)],
)
def test_only_our_own_proxies_name_a_request(client, db, settings, proxies, given, kept):
    settings.TRUSTED_PROXIES = proxies
    name = client.get("/api/v1/me/", headers={"X-Request-ID": given})["X-Request-ID"]
    assert re.fullmatch(given if kept else "[0-9a-f]{16}", name)
