"""Real Chromium against a real `pipeyard serve`, with its worker."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import LAPTOP, PHONE, launch
from tests.site import running_site

# Only a failing test ever waits this long.
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site():
    with running_site() as site:
        yield site


@pytest.fixture(scope="module")
def playwright():
    # Not for the whole run: Django refuses database calls while Playwright's event loop is open.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def device(browser, site):
    """Makes pages, each with its own cookies and storage. A script error fails the test."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )

    def new_device(kind=LAPTOP, browser=browser, **options):
        defaults = {"base_url": site.url, "locale": "en-GB", "service_workers": "block"}
        context = browser.new_context(**{**defaults, **kind, **options})
        context.set_default_timeout(PATIENCE)
        context.on("page", watch)
        contexts.append(context)
        return context.new_page()

    yield new_device
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def laptop(device):
    return device(LAPTOP)


@pytest.fixture
def phone(device):
    return device(PHONE)


@pytest.fixture(scope="module")
def more_browsers(playwright):
    return [launch(playwright), launch(playwright)]


@pytest.fixture
def three_browsers(device, more_browsers):
    """A laptop, a phone and another laptop, each in a Chromium of its own."""
    return [device(LAPTOP), device(PHONE, more_browsers[0]), device(LAPTOP, more_browsers[1])]
