"""Seeking in an hour of Pipe Rush on the page of a run, in Chromium. `python -m benchmarks.seek`

A seek is timed from the slider's event until the figures are laid out and the board is painted.
"""

import json
import random
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.site import running_site

TARGET_MS = 50
HOUR = Path(__file__).parent.parent / "tests" / "vectors" / "hour.jsonl"
RUN = "00000000-0000-4000-8000-000000000000"

# The seek is made inside a frame, so the wait for the next one is left out and its work is not.
SEEK = """async (time) => {
    const slider = document.querySelector(".viewer-scrubber input");
    const pen = document.querySelector(".viewer-board canvas").getContext("2d");
    await new Promise(requestAnimationFrame);
    let drawStart;
    requestAnimationFrame(() => { drawStart = performance.now(); });
    const start = performance.now();
    slider.value = time;
    slider.dispatchEvent(new Event("input"));
    slider.getBoundingClientRect();
    const seeking = performance.now() - start;
    await new Promise(requestAnimationFrame);
    pen.getImageData(0, 0, 1, 1);
    return seeking + performance.now() - drawStart;
}"""


def measure(page: Page, times: list[int]) -> tuple[list[float], list[float]]:
    """Each seek's milliseconds, and the page's CPU time, which a busy machine does not inflate."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_so_far() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    # A seek to where it already stands plays no move. It pays for setting up the measuring.
    page.evaluate(SEEK, 0)
    costs, cpu = [], []
    for time in times:
        before = cpu_so_far()
        costs.append(page.evaluate(SEEK, time))
        cpu.append(cpu_so_far() - before)
    return costs, cpu


def main() -> bool:
    vector = json.loads(HOUR.read_text().splitlines()[0])
    length = vector["outcome"]["time"]
    chance = random.Random(1)
    # Going back replays from the start, so small steps back near the end are the worst case.
    times = [length - 1000 * step for step in range(1, 51)]
    times += [chance.randrange(length) for _ in range(150)]
    run = {"id": RUN, "status": "verified", "table": "rush-classic", "replay": vector["replay"]}

    with running_site() as site, sync_playwright() as playwright:
        page = launch(playwright).new_page(
            **PHONE, reduced_motion="reduce", service_workers="block"
        )
        page.route(f"**/api/v1/runs/{RUN}/", lambda route: route.fulfill(json=run))
        page.goto(f"{site.url}/runs/{RUN}/")
        page.wait_for_selector(".viewer[data-state=paused]", state="attached")
        costs, cpu = measure(page, times)
        page.evaluate(SEEK, length)
        if f"{vector['outcome']['score']:,}" not in page.inner_text(".viewer-figures"):
            sys.exit("The viewer did not reach the recorded score.")

    met = max(costs) < TARGET_MS
    figures = f"slowest {max(costs):.1f} ms (target {TARGET_MS}), median {median(costs):.1f} ms"
    figures += f"; of CPU {max(cpu):.1f} and {median(cpu):.1f} ms"
    print(f"{len(costs)} seeks in an hour of Pipe Rush: {figures}{'' if met else ' MISSED'}")
    return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
