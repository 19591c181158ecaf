"""From a press of "Review" to the review of a 12×12 solve, in Chromium.

`python -m benchmarks.review`. Each is the first on its page, so it loads the coach and its worker.
"""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.figures import report
from games.rules.grade import deal_ranked
from tests.browser.chromium import PHONE, launch
from tests.plays import solving_moves
from tests.site import running_site

RUN = "00000000-0000-4000-8000-000000000000"
GAMES = 9

REVIEW = """async () => {
    const start = performance.now();
    document.querySelector("[data-review]").click();
    let [before, longestFrame] = [start, 0];
    while (!document.querySelector(".review-caption")?.textContent) {
        await new Promise(requestAnimationFrame);
        longestFrame = Math.max(longestFrame, performance.now() - before);
        before = performance.now();
    }
    return [before - start, longestFrame];
}"""


def run_of(seed: int) -> dict[str, object]:
    header = {"version": 1, "game": "pipes", "board": deal_ranked("pipes", 12, seed=seed)}
    replay = {**header, "moves": solving_moves(header, gap=2000)}
    return {"id": RUN, "status": "unranked", "table": "classic-12", "mine": True, "replay": replay}


def main() -> bool:
    figures: list[list[float]] = []
    with running_site() as site, sync_playwright() as playwright:
        page = launch(playwright).new_page(**PHONE, reduced_motion="reduce")
        page.goto(site.url)
        # A player has the site's files on the device by the end of a first game.
        page.wait_for_function("() => navigator.serviceWorker.controller")
        runs = [run_of(seed) for seed in range(GAMES)]
        page.context.route(
            f"**/api/v1/runs/{RUN}/", lambda route: route.fulfill(json=runs[len(figures)])
        )
        for _ in runs:
            page.goto(f"{site.url}/runs/{RUN}/")
            page.wait_for_selector("[data-review]")
            figures.append(page.evaluate(REVIEW))
    ready, frames = zip(*figures, strict=True)
    is_quick = report("A review is ready, median", median(ready), 200, "ms")
    return report("The longest frame meanwhile, median", median(frames), 50, "ms") and is_quick


if __name__ == "__main__":
    sys.exit(not main())
