from playwright.sync_api import expect

from tests.browser.accounts.flows import email_of, mailed_link, new_name, sign_in, sign_up


def test_a_password_reset_through_the_real_mail(site, laptop, phone):
    name, password = new_name(), "brass valve 77"
    sign_up(laptop, name)

    phone.goto("/accounts/login/")
    phone.get_by_role("link", name="Forgot your password?").click()
    phone.get_by_label("Email").fill(email_of(name).upper())
    phone.get_by_role("button", name="Send the link").click()
    link = mailed_link(site, name, "Reset your password")
    phone.goto(link)
    phone.get_by_label("New Password", exact=True).fill(password)
    phone.get_by_label("New Password (again)").fill(password)
    phone.get_by_role("button", name="Change password").click()
    expect(phone.get_by_role("link", name="Sign in")).to_be_visible()
    phone.goto(link)
    expect(phone.get_by_text("link was invalid")).to_be_visible()

    sign_in(phone, name, password)
    expect(phone.get_by_role("heading", name=name)).to_be_visible()
    laptop.reload()
    expect(laptop.get_by_role("link", name="Sign in")).to_be_visible()


def test_verifying_the_address_through_the_real_mail(site, laptop):
    name = new_name()
    sign_up(laptop, name)
    laptop.get_by_role("link", name="Account", exact=True).click()
    expect(laptop.get_by_text("Not verified")).to_be_visible()
    laptop.goto(mailed_link(site, name, "Verify"))
    laptop.get_by_role("button", name="Confirm").click()
    expect(laptop.get_by_text("You have confirmed")).to_be_visible()
    expect(laptop.get_by_text("Not verified")).to_have_count(0)
