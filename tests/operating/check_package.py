"""Installs that run outside the checkout."""

import re
import tomllib

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import LAPTOP, launch
from tests.browser.playing import click, enter, pipeline, start
from tests.installs import run
from tests.operating.cluster import Cluster
from tests.operating.proxy import PUBLIC, running_proxy
from tests.services import running_services
from tests.site import ROOT, Site, prepared_site
from tests.web import WebPlayer

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
PAGES = ["/", "/rush/", "/pipes/", "/connect/", "/daily/", "/leaderboard/", "/accounts/login/"]

expect.set_options(timeout=30_000)


@pytest.mark.parametrize("way", ["from_wheel", "as_in_image", "from_git"])
def test_an_install_is_whole_and_serves_with_no_settings(way, request, tmp_path):
    program = request.getfixturevalue(way)
    [installed] = program.parents[1].glob("lib/python*/site-packages")
    tracked = run("git", "ls-files", *PACKAGES).splitlines()
    assert [name for name in tracked if not (installed / name).exists()] == []

    site = Site(tmp_path, HOME=str(tmp_path), PIPEYARD_DATA="")
    site.run_from(program)
    site.start()
    try:
        for path in PAGES:
            page = requests.get(site.url + path, timeout=30)
            files = re.findall(r'"(/static/[^"]+\.\w+)"', page.text)
            assert (page.status_code, bool(files)) == (200, True), path
            for file in files:
                assert requests.get(site.url + file, timeout=30).status_code == 200, file
        assert WebPlayer(site.url).play("Ada")["ranks"]["world"] == 1
    finally:
        assert site.stop() == 0
    assert (tmp_path / ".local/share/pipeyard/pipeyard.sqlite3").exists()
    assert site.console.read_text().count("\n") == 1, site.console.read_text()


def test_an_install_from_a_git_url_ranks_a_game_on_postgres_and_redis(from_git):
    with running_services() as services, prepared_site(**services.env) as site:
        site.run_from(from_git)
        site.start()
        assert WebPlayer(site.url).play("Ada")["ranks"]["world"] == 1
        assert site.stop() == 0


def test_the_wheel_alone_ranks_a_game_from_a_browser_on_a_public_site(from_wheel):
    with (
        running_services() as services,
        prepared_site(**services.env, **PUBLIC) as site,
        Cluster(site) as cluster,
        running_proxy(site) as proxy,
        sync_playwright() as playwright,
    ):
        site.run_from(from_wheel)
        cluster.start_all()
        browser = launch(playwright, "--ignore-certificate-errors")
        page = browser.new_page(base_url=proxy.url, **LAPTOP)
        with page.expect_response("**/api/v1/runs/") as dealt:
            start(page, "/rush/")
        for index in pipeline(dealt.value.json()["replay"], 2):
            click(page, index)
        page.keyboard.press("f")
        expect(page.locator("#result-figure")).to_have_text("100")
        enter(page, "Ada", "DE")
        expect(page.locator("#standing")).to_contain_text(re.compile(r"#1 +World.*#1 +Germany"))

        [row] = WebPlayer(proxy.url, proxy.certificate).table()
        assert (row["name"], row["score"], row["run"]) == ("Ada", 100, dealt.value.json()["id"])
        assert "Traceback" not in site.console.read_text()
