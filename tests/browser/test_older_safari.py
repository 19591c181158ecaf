"""Chromium, without what Safari 16 lacks."""

from playwright.sync_api import expect

from tests.browser.playing import button

WITHOUT_POPOVERS = """delete HTMLElement.prototype.popover;
addEventListener("DOMContentLoaded", () => {
    document.querySelector("[popover]").removeAttribute("popover");
    document.querySelector("[popovertarget]").removeAttribute("popovertarget");
});"""


def test_the_menu_opens_and_closes_without_popovers(phone):
    phone.add_init_script(WITHOUT_POPOVERS)
    phone.goto("/privacy/")
    opener, menu = button(phone, "Menu and settings"), phone.locator("#site-menu")
    expect(opener).to_have_attribute("aria-expanded", "false")
    for close in (opener.tap, lambda: phone.touchscreen.tap(5, 600)):
        expect(menu).to_be_hidden()
        opener.tap()
        phone.get_by_label("Vibration").tap()
        expect(menu).to_be_in_viewport(ratio=1)
        close()
    expect(menu).to_be_hidden()
