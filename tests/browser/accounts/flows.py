"""Getting in and out of an account through its pages."""

import re
import secrets

from tests.site import wait_for

PASSWORD = "copper elbow 42"


def new_name():
    """The tests share one site, and a registered name is taken for good."""
    return f"Ada {secrets.token_hex(4)}"


def email_of(name):
    return f"{name.lower().replace(' ', '.')}@example.com"


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Email").fill(email_of(name))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url("/profile/")


def sign_in(page, name, password=PASSWORD):
    page.goto("/accounts/login/")
    page.get_by_label("Name or email").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("/profile/")


def sign_out(page):
    page.goto("/accounts/")
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("/profile/")


def mailed(site, name, subject, wanted=r"http://\S+"):
    """The link, or something else, in a mail that the site has printed to its console."""
    mail = rf"To: {re.escape(email_of(name))}\nSubject: [^\n]*{subject}.*?({wanted})"
    return wait_for(lambda: re.search(mail, site.console.read_text(), re.DOTALL))[1]
