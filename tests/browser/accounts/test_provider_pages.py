"""The pages on this side of a sign-in with Google or GitHub. The browser never goes to either."""

import pytest
from playwright.sync_api import expect

from tests.accounts.forms import PROVIDER_KEYS
from tests.browser.audit import audit, follow
from tests.browser.playing import button
from tests.site import running_site

COME_BACK = "from tests.accounts.with_providers import newcomers_session as key; print(key())"


@pytest.fixture(scope="module")
def site():
    with running_site(**PROVIDER_KEYS) as site:
        yield site


def test_the_way_there_and_the_ways_that_it_can_fail(phone):
    phone.goto("/accounts/github/login/")
    audit(phone, "Continue with GitHub")
    phone.goto("/accounts/3rdparty/login/cancelled/")
    audit(phone, "Sign-in cancelled")
    phone.goto("/accounts/github/login/callback/")
    audit(phone, "That sign-in did not work")
    follow(phone, "Back to sign-in", "Sign in")
    expect(button(phone, "Continue with Google")).to_be_visible()


def test_a_newcomer_chooses_a_name_and_has_no_password_yet(site, phone):
    session = site.python(COME_BACK).strip()
    phone.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])

    phone.goto("/accounts/3rdparty/signup/")
    audit(phone, "Choose your name")
    button(phone, "Sign up").click()
    phone.get_by_role("link", name="Account", exact=True).click()
    follow(phone, "Connected accounts", "Connected accounts")
    expect(button(phone, "Disconnect")).to_be_visible()
    phone.go_back()
    follow(phone, "Password", "Set a password")
