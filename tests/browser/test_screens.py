"""Games fit every screen, and come to rest."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.playing import await_play, button, click, freeze_time, start

SCREENS = [(360, 640), (390, 844), (844, 390), (1366, 768)]
PARTS = "#game :is(dd, .grid, .queue, .pour, .controls button):visible"


def open_game(page, address):
    if address == "/connect/":
        page.goto(address)
        await_play(page)
    else:
        start(page, address)


@pytest.mark.parametrize("address", ["/rush/", "/pipes/", "/connect/"])
def test_board_and_controls_are_in_view_without_scrolling(device, address):
    page = device(PHONE)
    open_game(page, address)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator(PARTS).all():
            expect(part).to_be_in_viewport(ratio=0.999)
        page.wait_for_function(
            """() => {
                const { width, height } = document.querySelector(".grid").getBoundingClientRect();
                return Math.max(width, height) > 0.6 * Math.min(innerWidth, innerHeight);
            }"""
        )
    if address == "/pipes/":
        page.set_viewport_size({"width": 844, "height": 390})
        button(page, "New").click()
        for mode in ("Flow", "Custom"):
            page.get_by_label(mode, exact=True).check()
            expect(button(page, "Start")).to_be_in_viewport(ratio=0.999)


@pytest.mark.parametrize("address", ["/pipes/", "/connect/"])
def test_a_puzzle_at_rest_draws_nothing(laptop, address):
    laptop.clock.install()
    laptop.add_init_script(
        """window.pictures = 0;
        const { prototype } = CanvasRenderingContext2D;
        const { drawImage } = prototype;
        prototype.drawImage = function (...values) {
            window.pictures++;
            drawImage.apply(this, values);
        };"""
    )
    open_game(laptop, address)
    laptop.wait_for_load_state("networkidle")
    if address == "/pipes/":
        expect(laptop.locator("#game")).to_have_attribute("data-equipped", "")
    before = laptop.evaluate("pictures")
    click(laptop, 0)
    laptop.clock.run_for(1000)
    at_rest = laptop.evaluate("pictures")
    laptop.clock.run_for(10_000)
    assert laptop.evaluate("pictures") == at_rest > before


@pytest.mark.parametrize("mode", ["wrap", "flow"])
def test_repainting_only_what_changed_leaves_no_trace(laptop, mode):
    picture = "document.querySelector('#stage canvas').toDataURL()"
    laptop.clock.install()
    laptop.goto("/pipes/")
    freeze_time(laptop)
    start(laptop, "/pipes/", mode=mode)
    first = laptop.evaluate(picture)
    for index in (0, 0, 5, 15, 20, 35):
        click(laptop, index)
        laptop.clock.run_for(50)
    if mode == "wrap":
        expect(laptop.locator("#game")).to_have_attribute("data-equipped", "")
    # Long enough for Flow to be lost, and for its puddle to have spread.
    laptop.clock.fast_forward(200_000)
    laptop.clock.run_for(1000)
    patched = laptop.evaluate(picture)
    # A change of theme paints everything afresh.
    laptop.evaluate("document.documentElement.dataset.theme = 'light'")
    assert laptop.evaluate(picture) == patched != first
