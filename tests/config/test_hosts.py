import pytest


@pytest.mark.parametrize(
    ("hosts", "name", "status"),
    [
        (["a.example", "B.example"], "b.Example", 200),
        (["a.example"], "www.a.example", 404),
        ([".example.org"], "example.org", 200),
        ([".example.org"], "pipes.example.org", 200),
        ([".example.org"], "badexample.org", 404),
        (["a.example"], "", 404),
        (["*"], "a.example", 404),
    ],
)
def test_the_proxy_learns_which_names_are_ours(client, settings, hosts, name, status):
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = hosts, True
    assert client.get("/healthz/host", {"domain": name}, HTTP_HOST="web:8000").status_code == status
