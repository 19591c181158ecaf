"""Games fit every screen, and come to rest."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.playing import await_play, button, click, freeze_time, start

SCREENS = [(360, 640), (390, 844), (844, 390), (1366, 768)]
EVERY_GAME_HAS = ["dd", ".grid", ".controls button"]
PARTS = {
    "/rush/": [*EVERY_GAME_HAS, ".queue", ".pour"],
    "/pipes/": EVERY_GAME_HAS,
    "/connect/": EVERY_GAME_HAS,
}

# How far any pixel of the board is from what it was at the last call, from 0 to 255.
LARGEST_CHANGE = """() => {
    const canvas = document.querySelector("#stage canvas");
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(canvas, 0, 0);
    const now = pen.getImageData(0, 0, canvas.width, canvas.height).data;
    const before = window.before ?? now;
    window.before = now;
    return now.reduce((most, value, at) => Math.max(most, Math.abs(value - before[at])), 0);
}"""


def open_game(page, address):
    if address == "/connect/":
        page.goto(address)
        await_play(page)
    else:
        start(page, address)


@pytest.mark.parametrize("address", PARTS)
def test_board_and_controls_are_in_view_without_scrolling(device, address):
    page = device(PHONE)
    open_game(page, address)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for selector in PARTS[address]:
            parts = page.locator(f"#game {selector}:visible")
            expect(parts).not_to_have_count(0)
            for part in parts.all():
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
        // Every frame clips, even one in which no cell has changed.
        const { clip } = prototype;
        prototype.clip = function (...values) {
            window.pictures++;
            clip.apply(this, values);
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
    laptop.clock.install()
    laptop.goto("/pipes/")
    freeze_time(laptop)
    start(laptop, "/pipes/", mode=mode)
    laptop.evaluate(LARGEST_CHANGE)
    for index in (0, 0, 5, 15, 20, 35):
        click(laptop, index)
        laptop.clock.run_for(50)
    if mode == "wrap":
        expect(laptop.locator("#game")).to_have_attribute("data-equipped", "")
    # In Flow, the water is then on its way. A jump ends on a frame at the very same time.
    laptop.clock.fast_forward(22_000)
    laptop.clock.run_for(1000)
    laptop.clock.fast_forward(1000)
    assert laptop.evaluate(LARGEST_CHANGE) > 100
    # A change of theme paints everything afresh. Only the smoothing of edges may differ.
    laptop.evaluate("document.documentElement.dataset.theme = 'light'")
    assert laptop.evaluate(LARGEST_CHANGE) < 32


def test_a_mark_that_strays_from_its_cell_leaves_no_trace(laptop):
    laptop.goto("/pipes/")
    shown, left = laptop.evaluate(
        """async () => {
            const site = document.querySelector("script[src$='pages/site.js']").src;
            const { Painter } = await import(new URL("../draw/painter.js", site));
            const pen = new OffscreenCanvas(90, 90).getContext("2d");
            const painter = new Painter(pen, { left: 0, top: 0, size: 30 }, {});
            const pixels = (whole) => {
                painter.finish(whole);
                return pen.getImageData(0, 0, 90, 90).data.filter(Boolean).length;
            };
            painter.at([1, 1], (pen) => pen.fillRect(-1, -1, 2, 2));
            return [pixels(true), pixels(false)];
        }"""
    )
    assert (shown, left) == (30 * 30, 0)


def test_a_hidden_stage_does_not_draw_a_new_game_on_the_cells_of_the_last(laptop):
    laptop.goto("/pipes/")
    drawn = laptop.evaluate(
        """async () => {
            const site = document.querySelector("script[src$='pages/site.js']").src;
            const { Stage } = await import(new URL("../board/stage.js", site));
            const element = document.body.appendChild(document.createElement("div"));
            element.style.height = "90px";
            const [stage, drawn] = [new Stage(element), []];
            const drawing = {
                shape: (side) => ({ width: side, height: side, margin: 0 }),
                draw: (painter, side) => void drawn.push([side, painter.layout.seats.length]),
            };
            const show = (game) => stage.show(drawing, { game, clock: {}, tick: () => 0 });
            show(2);
            element.hidden = true;
            show(3);
            stage.redraw();
            await new Promise(requestAnimationFrame);
            element.hidden = false;
            stage.refit();
            return drawn;
        }"""
    )
    assert drawn == [[2, 4], [3, 9]]
