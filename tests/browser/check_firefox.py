"""One game of each kind in the system's Firefox, driven over WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import await_play, click, enter, pipeline, saved, solve_board, start


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "Firefox is not installed."
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(channel="moz-firefox", executable_path=path)


def test_pipe_rush(laptop):
    start(laptop, "/rush/")
    for index in pipeline(saved(laptop, "rush")["replay"], 2):
        click(laptop, index)
    laptop.keyboard.press("f")
    expect(laptop.locator("#result-figure")).to_have_text("100")
    enter(laptop, "Fox", "FI")


@pytest.mark.parametrize("mode", ["classic", "wrap", "flow"])
def test_pipes(laptop, mode):
    start(laptop, "/pipes/", mode=mode, size=4)
    solve_board(laptop, mode)
    enter(laptop, "Fox", "FI")


def test_the_daily(laptop):
    start(laptop, "/daily/")
    solve_board(laptop, "daily")
    enter(laptop, "Fox", "FI")


def test_pipe_connect(laptop):
    laptop.goto("/connect/")
    await_play(laptop)
    solve_board(laptop, "connect")
    expect(laptop.locator("#result-title")).to_have_text("Perfect")
