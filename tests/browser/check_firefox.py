"""One game of each kind in the system's Firefox, which Playwright cannot drive."""

import shutil

import pytest
from marionette_driver import By
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser.playing import READ_SAVE, pipeline
from tests.plays import solving_moves
from tests.waiting import free_port, wait_for


class Firefox:
    def __init__(self, driver, site):
        self.driver = driver
        self.site = site

    def open(self, address):
        self.driver.navigate(self.site.url + address)

    def find(self, selector):
        """The element, once it is there and shown."""

        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed()), None)

        return wait_for(shown)

    def start(self, address, *choices):
        self.open(address)
        start = self.find("#start")
        for choice in choices:
            self.driver.find_element(By.CSS_SELECTOR, f"#menu [value='{choice}']").click()
        start.click()

    def replay(self, slot):
        self.find("#game[data-card='']")
        script = f"({READ_SAVE})(arguments[0]).then(arguments[1])"
        return self.driver.execute_async_script(script, [slot], sandbox=None)["replay"]

    def click_cells(self, cells):
        for index in cells:
            self.driver.find_element(By.CSS_SELECTOR, f"[data-cell='{index}']").click()

    def solve(self, slot):
        self.click_cells(cell for _, _, cell in solving_moves(self.replay(slot)))

    def enter(self):
        """Gives the result card's ranks."""
        self.find("#game:not([data-deaf]) #entry option:not([value='']):checked, .ranks")
        if self.driver.find_element(By.ID, "entry").is_displayed():
            self.find("#entry [name=name]").send_keys("Fox", Keys.ENTER)
        return self.find(".ranks").text


@pytest.fixture(scope="module")
def firefox(site, tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "Firefox is not installed."
    log = str(tmp_path_factory.mktemp("firefox") / "gecko.log")
    # With every other address sent to a closed port here, Firefox cannot call its makers.
    nowhere = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1"}
    nowhere |= {"http_port": free_port(), "ssl_port": free_port(), "failover_direct": False}
    prefs = {f"network.proxy.{name}": value for name, value in nowhere.items()}
    driver = Marionette(bin=path, port=free_port(), headless=True, gecko_log=log, prefs=prefs)
    driver.start_session()
    driver.set_window_rect(width=1366, height=850)
    yield Firefox(driver, site)
    driver.quit()


def test_pipe_rush(firefox):
    firefox.start("/rush/")
    firefox.find(".guide button").click()
    firefox.find("#game:not([data-guide])")
    firefox.click_cells(pipeline(firefox.replay("rush"), 2))
    firefox.find("#pour").click()
    assert firefox.find("#result-figure").text == "100"
    assert "World" in firefox.enter()


@pytest.mark.parametrize("mode", ["classic", "wrap", "flow"])
def test_pipes(firefox, mode):
    firefox.start(f"/pipes/?mode={mode}", 4)
    firefox.solve(mode)
    assert firefox.find("#result-title").text == "Solved"
    assert "World" in firefox.enter()


def test_the_daily(firefox):
    firefox.start("/daily/")
    firefox.solve("daily")
    assert "World" in firefox.enter()


def test_pipe_connect(firefox):
    firefox.open("/connect/")
    firefox.solve("connect")
    assert firefox.find("#result-title").text == "Perfect"
