"""What a player does on the daily's page."""

from itertools import groupby

from tests.browser.playing import turns_left

CENTRES = """(cells) => cells.map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


def today(page):
    return page.request.get("/api/v1/daily/").json()


def solve(page, slot="daily"):
    """With as few clicks as it takes, and no animation, since each costs the tests time."""
    page.emulate_media(reduced_motion="reduce")
    centres = page.locator("#stage [data-cell]").evaluate_all(CENTRES)
    for index, turns in groupby(turns_left(page, slot)):
        for button in (["left"], ["left", "left"], ["right"])[len(list(turns)) - 1]:
            page.mouse.click(*centres[index], button=button)
