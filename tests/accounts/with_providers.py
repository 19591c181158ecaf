"""Run in a process of its own, since the keys are read at start-up."""

from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter
from django.test.utils import setup_test_environment
from django.utils.html import strip_tags

from tests.accounts.forms import me, submit
from tests.players import Visitor

PROFILE = {"id": 7, "login": "octo", "name": "Ada Lovelace", "email": "ada@example.com"}


def come_back_from_github(visitor):
    def complete_login(adapter, request, *_, **__):
        return adapter.get_provider().sociallogin_from_response(request, PROFILE)

    query = parse_qs(urlsplit(submit(visitor, "/accounts/github/login/").url).query)
    with patch.multiple(
        GitHubOAuth2Adapter,
        get_access_token_data=lambda *_, **__: {"access_token": "token"},
        complete_login=complete_login,
    ):
        reply = {"code": "code", "state": query["state"][0]}
        return visitor.client.get("/accounts/github/login/callback/", reply)


def newcomers_session():
    """The key of a session that is back from GitHub and has yet to choose a name."""
    setup_test_environment()
    visitor = Visitor()
    come_back_from_github(visitor)
    return visitor.client.session.session_key


def check():
    setup_test_environment()
    first, second = Visitor(), Visitor()
    page = first.client.get("/accounts/login/")
    for name, origin in {"Google": "accounts.google.com", "GitHub": "github.com"}.items():
        assert f"Continue with {name}" in page.text
        url = urlsplit(submit(first, f"/accounts/{name.lower()}/login/").url)
        assert (url.netloc, parse_qs(url.query)["client_id"]) == (origin, [f"{name}-id"])
        assert f"https://{origin}" in page["Content-Security-Policy"]

    run = first.post("runs/", {"game": "rush", "mode": "classic"}).json()
    form = come_back_from_github(first).url
    assert 'value="octo"' in first.client.get(form).text
    submit(first, form, username="Ada L", email="ada@example.com", country="GB")
    come_back_from_github(second)
    assert (me(second)["name"], me(second)["country"]) == ("Ada L", "GB")
    assert second.get(f"runs/{run['id']}/").json()["mine"]

    connections = second.client.get("/accounts/3rdparty/").text
    assert "GitHub: octo" in strip_tags(connections)
    assert "/accounts/google/login/?process=connect" in connections
