"""The service worker, with a stand-in between browser and site that can go down or deploy."""

import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from accounts.countries import country_names
from frontend.offline import LISTS, offline_files, offline_pages
from frontend.release import RELEASE
from tests.browser.accounts.flows import new_name, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import button, click, moves_of, saved, solve_board, start
from tests.browser.saves.devices import carry_on, expect_saved, turn, turns
from tests.site import wait_for

CACHED = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""
WORKER = "navigator.serviceWorker.getRegistration()"


class Relay(BaseHTTPRequestHandler):
    """Passes requests to the site, which it shows under the server's `release` name."""

    def relay(self):
        release = self.server.release
        if self.server.is_down:
            return
        if self.path.startswith("/static/") and release not in self.path:
            self.send_error(404)
            return
        site = http.client.HTTPConnection("127.0.0.1", self.server.site_port)
        unwanted = ("Accept-Encoding", "If-None-Match")
        headers = {name: value for name, value in self.headers.items() if name not in unwanted}
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        site.request(self.command, self.path.replace(release, RELEASE), body, headers)
        answer = site.getresponse()
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            # The browser's own cache must not stand in for the worker's.
            self.send_header(name, "no-store" if name.lower() == "cache-control" else value)
        self.end_headers()
        self.wfile.write(answer.read().replace(RELEASE.encode(), release.encode()))
        site.close()

    do_GET = do_POST = do_PUT = relay  # noqa: N815


@pytest.fixture
def relay(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.site_port, server.release, server.is_down = site.port, RELEASE, False
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(device, relay):
    """A browser that has been to the home page once."""
    page = device(base_url=f"http://127.0.0.1:{relay.server_port}", service_workers="allow")
    page.goto("/")
    wait_for(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    return page


def test_after_one_visit_every_game_plays_with_no_network(page, relay):
    install = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (install["errors"], install["manifest"]["name"]) == ([], "Pipeyard")
    page.goto("/accounts/login/")
    relay.is_down = True

    start(page, "/pipes/", size=4)
    expect(page.locator("#note")).to_contain_text("unranked")
    turn(page, 0)
    expect(page.locator("#count")).to_have_text("1")
    page.reload()
    carry_on(page)
    assert moves_of(page, "classic") == turns(0)
    solve_board(page, "classic")
    expect(page.locator("#result-title")).to_have_text("Solved")

    page.goto("/connect/?size=4&seed=1")
    solve_board(page, "connect")
    expect(page.locator("#result-title")).to_have_text("Perfect")

    start(page, "/rush/")
    click(page, 0)
    assert saved(page, "rush")["run"] is None

    page.goto("/leaderboard/")
    expect(page.locator("#country option")).to_contain_text([*country_names().values()])

    page.goto("/accounts/login/")
    expect(page.get_by_role("heading", name="You are offline")).to_be_visible()
    assert_accessible(page)
    assert sorted(page.evaluate(CACHED)) == sorted([*offline_files(), *offline_pages(), *LISTS])


def test_a_page_that_needs_the_network_comes_back_with_it(page, relay):
    relay.is_down = True
    page.goto("/accounts/login/")
    expect(page.get_by_role("heading", name="You are offline")).to_be_visible()

    relay.is_down = False

    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_the_daily_needs_the_server_to_start_but_not_to_finish(page, relay):
    start(page, "/daily/")
    turn(page, 0)
    relay.is_down = True

    page.reload()
    carry_on(page)
    solve_board(page, "daily")
    expect_saved(page, "Offline, saved here")

    relay.is_down = False
    expect(page.locator("#standing")).to_contain_text("Verified")


def test_a_new_release_leaves_an_open_game_on_the_old_one(page, relay):
    page.goto("/pipes/")
    relay.release = new = "f" * len(RELEASE)
    tab = page.context.new_page()
    files = []
    tab.on("request", lambda request: "/static/" in request.url and files.append(request.url))
    tab.goto("/connect/")
    wait_for(lambda: tab.evaluate(f"{WORKER}.then(({{ waiting }}) => Boolean(waiting))"))

    # With no server, this needs the old release's dealer, which the page has not loaded yet.
    relay.is_down = True
    start(page, "/pipes/", size=4)
    turn(page, 0)
    assert moves_of(page, "classic") == turns(0)
    assert RELEASE in page.content()
    tab.reload()
    button(tab, "Hint").click()
    assert files
    assert all(new in url for url in files)

    page.close()
    watcher = tab.context.service_workers[-1]
    tab.goto("about:blank")
    wait_for(lambda: watcher.evaluate("caches.keys()") == [f"pipeyard-{new}"])


def test_a_reload_leaves_an_entry_that_is_still_on_its_way(page, relay):
    sign_up(page, new_name())
    start(page, "/pipes/", size=4)
    solve_board(page, "classic")
    page.locator("#entry select").select_option("DE")
    relay.is_down = True
    button(page, "Enter score").click()

    page.reload()
    expect(page.locator("#standing")).to_contain_text("You are offline")
    relay.is_down = False

    expect(page.locator("#standing .ranks")).to_contain_text("Germany")
