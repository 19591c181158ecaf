import struct

import pytest
from django.conf import settings

from frontend.offline import offline_files, offline_pages
from frontend.release import RELEASE, STATIC_FOLDER


@pytest.mark.parametrize("address", offline_pages())
def test_a_kept_page_is_the_same_for_everyone_and_names_its_release(client, address):
    page = client.get(address)

    assert page.status_code == 200
    assert not page.cookies
    assert "Cookie" not in page.headers.get("Vary", "")
    assert settings.STATIC_URL in page.text


def test_every_game_is_kept_with_the_modules_that_load_late():
    assert {"/", "/rush/", "/pipes/", "/connect/", "/daily/"} <= set(offline_pages())
    for name in ("rules/deal.js", "shell/choice.js", "css/choice.css", "store/cloud.js"):
        assert settings.STATIC_URL + name in offline_files()


def test_the_worker_changes_with_the_release_and_is_always_asked_for_afresh(client):
    worker = client.get("/service-worker.js")

    assert RELEASE in worker.text
    assert "no-cache" in worker.headers["Cache-Control"]


def test_in_debug_the_worker_keeps_nothing(client, settings):
    settings.DEBUG = True

    assert "importScripts" not in client.get("/service-worker.js").text


def test_the_manifests_icons_have_the_sizes_that_it_gives(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]

    assert {"192x192", "512x512"} == {icon["sizes"] for icon in icons}
    for icon in icons:
        picture = (STATIC_FOLDER / icon["src"].removeprefix(settings.STATIC_URL)).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
