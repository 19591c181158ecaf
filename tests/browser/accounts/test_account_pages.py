"""Each page of an account is walked as a player would, and audited on the way."""

import time

from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from playwright.sync_api import expect

from tests.browser.accounts.flows import PASSWORD, email_of, mailed, new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible, audit, follow
from tests.browser.playing import button


def test_a_password_reset_through_the_real_mail(site, laptop, phone):
    name, password = new_name(), "brass valve 77"
    sign_up(laptop, name)

    phone.goto("/accounts/signup/")
    audit(phone, "Create an account")
    phone.get_by_role("link", name="Sign in").click()
    phone.get_by_label("Name or email").fill(name)
    phone.get_by_label("Password").fill("forgotten")
    button(phone, "Sign in").click()
    expect(phone.get_by_role("alert")).to_contain_text("do not match")
    audit(phone, "Sign in")
    follow(phone, "Forgot your password?", "Reset your password")
    phone.get_by_label("Email").fill(email_of(name).upper())
    button(phone, "Send the link").click()
    audit(phone, "Check your mail")
    link = mailed(site, name, "Reset your password")
    phone.goto(link)
    audit(phone, "Choose a new password")
    phone.get_by_label("New password", exact=True).fill(password)
    phone.get_by_label("New password (again)").fill(password)
    button(phone, "Change password").click()
    audit(phone, "Sign in again")
    phone.goto(link)
    audit(phone, "This link no longer works")

    sign_in(phone, name, password)
    expect(phone.get_by_role("heading", name=name)).to_be_visible()
    laptop.reload()
    expect(laptop.get_by_role("link", name="Sign in")).to_be_visible()


def test_verifying_the_address_and_then_adding_a_second_factor(site, phone):
    page, name = phone, new_name()
    sign_up(page, name)
    page.get_by_role("link", name="Account", exact=True).click()
    audit(page, "Your account")
    follow(page, "Not verified", "Email")
    page.goto(mailed(site, name, "Verify"))
    audit(page, "Verify your email address")
    button(page, "Yes, verify it").click()
    expect(page.get_by_text(f"{email_of(name)} is verified")).to_be_visible()
    expect(page.get_by_text("Not verified")).to_have_count(0)

    for link, heading in [("Devices", "Devices"), ("Password", "Change your password")]:
        follow(page, link, heading)
        page.go_back()
    follow(page, "Two-factor sign-in", "Two-factor sign-in")
    follow(page, "Turn it on", "Confirm that it is you")
    follow(page, "Send me a sign-in code", "Confirm that it is you")
    button(page, "Send the code").click()
    page.get_by_label("Code").fill(mailed(site, name, "Sign-in code", r"(?<=it:\n\n)\S+"))
    assert_accessible(page)
    button(page, "Confirm").click()
    audit(page, "Turn on two-factor sign-in")
    secret = page.locator("#authenticator_secret").inner_text()
    page.get_by_label("Authenticator code").fill(
        format_hotp_value(hotp_value(secret, int(time.time()) // 30))
    )
    button(page, "Turn it on").click()
    audit(page, "Recovery codes")
    code = page.locator(".codes code").first.inner_text()
    follow(page, "Make new codes", "Make new recovery codes")
    page.goto("/accounts/2fa/reauthenticate/")
    expect(page.get_by_text("the code from your authenticator app")).to_be_visible()
    audit(page, "Confirm that it is you")
    page.goto("/accounts/2fa/")
    follow(page, "Turn it off", "Turn off two-factor sign-in")

    page.goto("/accounts/logout/")
    audit(page, "Sign out")
    button(page, "Sign out").click()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Name or email").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    audit(page, "Enter your code")
    page.get_by_label("Code").fill(code)
    button(page, "Sign in").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def test_a_form_that_has_lost_its_cookie_and_a_closed_account(site, phone):
    name = new_name()
    sign_up(phone, name)
    phone.goto("/accounts/logout/")
    phone.context.clear_cookies()
    button(phone, "Sign out").click()
    audit(phone, "The form has expired")

    closing = f"User.objects.filter(username={name!r}).update(is_active=False)"
    site.python(f"from accounts.models import User; {closing}")
    phone.goto("/accounts/login/")
    phone.get_by_label("Name or email").fill(name)
    phone.get_by_label("Password").fill(PASSWORD)
    button(phone, "Sign in").click()
    audit(phone, "This account is closed")


def test_the_page_after_a_sign_up_says_once_that_a_mail_was_sent(phone):
    sign_up(phone, new_name())
    news = phone.get_by_text("A link is on its way")
    expect(news).to_be_in_viewport()
    for address in ("/profile/", "/accounts/"):
        phone.goto(address)
        expect(news).to_have_count(0)
