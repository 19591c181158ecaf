"""Pipe Rush on a clock that the test holds: no frame is drawn, and no brew is waited for."""

from tests.browser.playing import GUIDED, SET_PREFERENCE, freeze_time, saved
from tests.browser.saves.devices import api
from tests.waiting import wait_for

# A run whose clock is further ahead of the server's is not ranked.
EARLINESS = 2000


def open_frozen(page, address):
    page.clock.install()
    page.goto(address)
    page.evaluate(SET_PREFERENCE, GUIDED)
    freeze_time(page)


def await_server_time(page, time):
    """Waits until the server would believe that the page's run has reached a time."""
    run = saved(page, "rush")["run"]
    wait_for(lambda: api(page, f"runs/{run}/")["elapsed"] + EARLINESS > time, every=0.2)


def skip_to_result(page, time):
    page.clock.fast_forward(time)
    page.clock.resume()
