"""Which language a request is answered in."""

import json
import re

import pytest
from django.core import mail

from config.refusal import Refusal
from config.serving.lanes import lane_of
from games.live.peers import Peer
from games.live.visitors import Visitor
from tests.accounts.forms import submit

pytestmark = pytest.mark.usefixtures("languages")


def arrival(client, address, browser="", last=None):
    """Where a visit ends, and in which language."""
    headers = {"Accept-Language": browser} | ({"Referer": last} if last else {})
    page = client.get(address, headers=headers, follow=True)
    assert page.status_code == 200
    language = re.search('<html lang="([^"]*)"', page.text)[1]
    assert page["Content-Language"] == language
    return [address, *(onward for onward, _ in page.redirect_chain)][-1], language


@pytest.mark.parametrize(
    ("browser", "address", "language"),
    [
        ("", "/rush/?mode=rush", "en-gb"),
        ("en-US,de;q=0.9", "/rush/?mode=rush", "en-gb"),
        ("it,de;q=0,;;", "/rush/?mode=rush", "en-gb"),
        ("de-AT,en;q=0.5", "/de/rush/?mode=rush", "de"),
        ("it,en;q=0.4,pt-PT;q=0.8", "/pt-br/rush/?mode=rush", "pt-br"),
        ("ko-KR", "/ko/rush/?mode=rush", "ko-kr"),
    ],
)
def test_an_address_without_a_prefix_follows_the_browser(client, browser, address, language):
    assert arrival(client, "/rush/?mode=rush", browser) == (address, language)


def test_a_choice_beats_the_browser_and_a_prefix_beats_both(client):
    client.cookies["language"] = "en"
    assert arrival(client, "/", "de") == ("/", "en-gb")
    client.cookies["language"] = "ru"
    assert arrival(client, "/", "de") == ("/ru/", "ru")
    assert arrival(client, "/ar/", "de") == ("/ar/", "ar")
    assert arrival(client, "/en/", "de") == ("/en/", "en-gb")
    client.cookies["language"] = "nonsense"
    assert arrival(client, "/", "de") == ("/de/", "de")


def test_going_on_from_a_page_stays_in_its_language(client):
    assert arrival(client, "/daily/", "ru", "http://testserver/de/") == ("/de/daily/", "de")
    assert arrival(client, "/daily/", "ru", "http://testserver/en/") == ("/en/daily/", "en-gb")
    assert arrival(client, "/daily/", "ru", "http://example.com/de/") == ("/ru/daily/", "ru")


@pytest.mark.django_db
def test_a_redirect_stays_in_the_language(client):
    address, _ = arrival(client, "/de/accounts/")
    assert address == "/de/accounts/login/?next=/accounts/"


@pytest.mark.parametrize("typed", ["/pt-BR/rush/", "/pt/rush/", "/PT/rush", "/pt-br/rush"])
def test_a_prefix_as_people_type_it(client, typed):
    assert arrival(client, typed) == ("/pt-br/rush/", "pt-br")


@pytest.mark.parametrize("address", ["/it/rush/", "/de/admin/", "/de/api/v1/me/", "/de/de/"])
def test_only_pages_take_a_prefix_and_only_an_offered_one(client, address):
    assert client.get(address).status_code == 404


def test_a_page_can_be_cached_but_not_the_way_to_it(client):
    page = client.get("/de/privacy/")
    assert "de: Privacy" in page.text
    assert "public" in page["Cache-Control"]
    assert (page["Vary"], dict(page.cookies)) == ("Accept-Encoding", {})
    assert "Accept-Language" in client.get("/privacy/")["Vary"]
    assert "no-store" in client.get("/", headers={"Accept-Language": "de"})["Cache-Control"]


def test_only_arabic_runs_right_to_left(client):
    assert 'dir="rtl"' in client.get("/ar/").text
    assert 'dir="rtl"' not in client.get("/de/").text


@pytest.mark.django_db
def test_the_api_follows_its_header_alone_and_the_desk_stays_english(client):
    def refusal(**headers):
        answer = client.put("/api/v1/me/", {"name": ""}, "application/json", headers=headers)
        return answer.json()["error"]

    client.cookies["language"] = "ru"
    assert "de: Choose a name." in refusal(accept_language="de")
    assert "ru:" not in refusal()
    assert client.get("/admin/", headers={"Accept-Language": "de"})["Content-Language"] == "en-gb"


@pytest.mark.parametrize(
    ("browser", "before", "after"),
    [("de", "Ägypten", "Albanien"), ("ru", "Германия", "Франция"), ("ko", "독일", "프랑스")],
)
def test_countries_are_named_and_sorted_in_the_language(client, browser, before, after):
    answer = client.get("/api/v1/countries/", headers={"Accept-Language": browser})
    names = [country["name"] for country in answer.json()]
    assert names.index(before) < names.index(after)
    assert "Accept-Language" in answer["Vary"]


def test_a_socket_is_refused_in_its_pages_language():
    sent = []

    async def send(message):
        sent.extend(json.loads(message["text"]))

    peer = Peer(Visitor(None, None, "", None, [], None, language="de"), send)
    with pytest.raises(StopIteration):
        peer.answer(1, Refusal("You may not do that.", "permission_denied")).send(None)
    assert sent[0]["body"]["error"] == "de: You may not do that."


def test_a_mail_is_in_the_language_of_the_page_that_caused_it(guest):
    fields = {"username": "Ada", "email": "a@example.com", "password1": "copper elbow 42"}
    submit(guest, "/de/accounts/signup/", **fields)
    assert "de: Verify your email address" in mail.outbox[0].subject
    assert lane_of("POST", "/de/accounts/signup/").name == "accounts"


def test_the_installed_app_and_its_worker_have_the_pages_language(client):
    address = re.search('rel="manifest" href="([^"]*)"', client.get("/ar/").text)[1]
    app = client.get(address).json()
    assert (app["lang"], app["dir"], app["id"]) == ("ar", "rtl", "/")
    worker = client.get("/service-worker.js?language=ar").text
    assert '"/ar/rush/"' in worker
    assert "/ar/lib/format.js" in worker


def test_the_menu_offers_languages_only_if_there_is_a_choice(client, settings):
    assert "data-languages" in client.get("/").text
    settings.LANGUAGES = settings.LANGUAGES[:1]
    assert "data-languages" not in client.get("/").text


def test_a_step_that_asks_for_the_password_again_goes_on_in_the_language(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("Ada", password="a long secret"))
    asking, language = arrival(client, "/de/accounts/delete/")
    assert (asking.partition("?")[0], language) == ("/de/accounts/reauthenticate/", "de")
    assert client.post(asking, {"password": "a long secret"})["Location"] == "/de/accounts/delete/"
