"""How the games feel in Chromium, on a phone's screen. `python -m benchmarks.browser`"""

import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.browser_memory import hour_of_rush
from benchmarks.figures import report
from games.rules.deal import deal
from tests.browser import arcade
from tests.browser.chromium import PHONE, launch
from tests.browser.first_visit import BUDGET, GAME_PAGES, first_visit
from tests.browser.playing import (
    SET_PREFERENCE,
    button,
    centre,
    open_board,
    pipeline,
    saved,
    start,
    tap,
    turns_left,
)
from tests.browser.touch import Finger
from tests.site import running_site

PROBE = Path(__file__).with_name("browser-probe.js")
# One frame in fifty may be late, since the browser shares two cores with the site and this script.
SMOOTH = 2.0


def slow_down(page: Page, times: int = 4) -> None:
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": times})


def watch_frames(page: Page, what: str, action: Callable[[], object]) -> bool:
    page.evaluate("probe.startFrames()")
    action()
    gaps: list[float] = page.evaluate("probe.stopFrames()")
    late = 100 * sum(gap > 25 for gap in gaps) / len(gaps)
    return report(
        f"{what}, {1000 / statistics.mean(gaps):.1f} frames a second", late, SMOOTH, "% late"
    )


def first_visits(new_page: Callable[[], Page]) -> Iterator[bool]:
    for address in GAME_PAGES:
        visit = first_visit(new_page(), address)
        what = f"{address}: {visit.files} files, {visit.with_headers / 1000:.1f} KB with headers"
        what += f", {len(visit.chained)} chained, layout shift {visit.layout_shift}"
        steady = not visit.chained and not visit.layout_shift
        yield report(what, visit.compressed / 1000, BUDGET / 1000, "KB") and steady


def tap_to_picture(page: Page) -> Iterator[bool]:
    start(page, "/pipes/", size=12)
    page.locator("[data-equipped]").wait_for()
    slow_down(page)
    taps: list[dict[str, Any]] = []
    for index in range(0, 144, 3):
        page.evaluate("probe.awaitTap()")
        tap(page, index)
        taps.append(page.evaluate("probe.tap"))
    work = statistics.median(each["work"] for each in taps)
    what = f"taps on 12x12, slowed 4 times, {work:.1f} ms of work each"
    yield report(what, sum(not each["drawn"] for each in taps), 0, "missed the next frame")
    page.evaluate("probe.rest(500)")
    yield report("a puzzle at rest for 3 s", page.evaluate("probe.rest(3000)"), 0, "frames drawn")


def next_board(page: Page) -> Iterator[bool]:
    """N follows the solving tap at once, while the server is busy with the solved game."""
    start(page, "/pipes/", size=6)
    waits = []
    for _ in range(10):
        *turns, last = turns_left(page, "classic")
        for index in turns:
            tap(page, index)
        page.evaluate("probe.awaitBoard()")
        tap(page, last)
        page.keyboard.press("n")
        waits.append(page.evaluate("probe.board"))
        assert saved(page, "classic")["run"], "The next board is not ranked."
    what = f"from a solve to the next ranked 6x6, median {statistics.median(waits):.0f} ms, at most"
    yield report(what, max(waits), 300, "ms")


def rush_sped_up(page: Page) -> Iterator[bool]:
    start(page, "/rush/")
    for index in pipeline(saved(page, "rush")["replay"], 22):
        tap(page, index)
    page.keyboard.press("f")
    page.get_by_text("1/10").wait_for()
    page.keyboard.press("f")
    slow_down(page)
    yield watch_frames(
        page, "Pipe Rush sped up, slowed 4 times", page.locator("#level-card").wait_for
    )


def arcade_sped_up(page: Page) -> Iterator[bool]:
    """Level 11 has every piece, and three pumps."""
    page.add_init_script(arcade.SEEDED)
    page.goto("/rush/?mode=arcade")
    for preference in (["rush-level-arcade", "11"], ["sound", True], ["music", True]):
        page.evaluate(SET_PREFERENCE, preference)
    cells = arcade.route(arcade.SEED, 11, "pump")["cells"]
    arcade.practise(page, 11)
    arcade.lay(page, cells)
    page.keyboard.press("f")
    page.get_by_text("1/19").wait_for()
    page.keyboard.press("f")
    slow_down(page)
    what = "Arcade sped up, with sound and music, slowed 4 times"
    yield watch_frames(page, what, page.locator("#level-card").wait_for)


def flow(page: Page) -> Iterator[bool]:
    start(page, "/pipes/", mode="flow", size=8, speed="quick")
    # One corner is left undone, so that the game goes on.
    for index in turns_left(page, "flow")[1:][::-1]:
        tap(page, index)
    page.get_by_text("Next step").wait_for()
    slow_down(page)
    yield watch_frames(page, "Flow 8x8, slowed 4 times", lambda: page.evaluate("probe.rest(6000)"))


def large_board(page: Page) -> Iterator[bool]:
    page.goto("/pipes/")
    page.get_by_label("Custom").check()
    for side in ("Width", "Height"):
        page.get_by_label(side).fill("50")
    start(page, "/pipes/")
    yield from pan_and_turn(page, "50x50")


def large_hexagons(page: Page) -> Iterator[bool]:
    open_board(page, deal("pipes", 50, seed=1, grid="hexagonal"))
    slow_down(page)
    yield from pan_and_turn(page, "hexagons 50x50, slowed 4 times")


def pan_and_turn(page: Page, board: str) -> Iterator[bool]:
    button(page, "Fit").wait_for()
    finger = Finger(page)

    def pan() -> None:
        finger.down((200, 400))
        for step in range(240):
            finger.move((80 + 4 * abs(step % 120 - 60), 300 + 3 * abs(step % 80 - 40)))
        finger.up()

    def turn() -> None:
        for spot in spots:
            page.touchscreen.tap(*spot)
            page.evaluate("probe.rest(120)")

    yield watch_frames(page, f"{board}, panning", pan)
    spots = [(40.0 + 10 * step, 400.0) for step in range(30)]
    yield watch_frames(page, f"{board}, turning", turn)
    button(page, "Fit").tap()
    spots = [centre(page, 1000 + step) for step in range(30)]
    yield watch_frames(page, f"{board}, all in view, turning", turn)


def main() -> bool:
    wanted = sys.argv[1:]
    with running_site() as site, sync_playwright() as playwright:
        browser = launch(playwright)

        def new_page() -> Page:
            for context in browser.contexts:
                context.close()
            page: Page = browser.new_page(base_url=site.url, service_workers="block", **PHONE)
            page.add_init_script(path=PROBE)
            return page

        results = [] if wanted else list(first_visits(new_page))
        for measure in (
            tap_to_picture,
            next_board,
            rush_sped_up,
            arcade_sped_up,
            flow,
            large_board,
            large_hexagons,
            hour_of_rush,
        ):
            if not wanted or measure.__name__ in wanted:
                results.extend(measure(new_page()))
        return all(results)


if __name__ == "__main__":
    sys.exit(not main())
