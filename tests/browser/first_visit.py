"""What a first visit to a page costs."""

from dataclasses import dataclass

GAME_PAGES = ["/rush/", "/pipes/", "/connect/", "/play/sprint/", "/daily/", "/journey/play/"]
BUDGET = 60_000
# Fetched on purpose once the game is ready. Nothing waits for it, but its weight counts.
AFTERWARDS = "offline/install.js"

WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value;
}).observe({ type: "layout-shift", buffered: true });"""

FETCHED = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""

NAMED = """() => [...document.querySelectorAll("script, link")].map((tag) => tag.src ?? tag.href)"""


@dataclass
class Visit:
    files: int
    compressed: int
    with_headers: int
    # Scripts that the page did not name, and so were fetched only once another had arrived.
    chained: list[str]
    layout_shift: float


def first_visit(page, address):
    network, received = page.context.new_cdp_session(page), []
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: received.append(done["encodedDataLength"]))
    page.add_init_script(WATCH_SHIFTS)
    page.goto(address, wait_until="networkidle")
    page.get_by_role("gridcell", include_hidden=True).first.wait_for(state="attached")
    fetched, named = page.evaluate(FETCHED), page.evaluate(NAMED)
    scripts = [name for name, _ in fetched if name.endswith(".js")]
    return Visit(
        files=len(fetched),
        compressed=sum(size for _, size in fetched),
        with_headers=int(sum(received)),
        chained=[name for name in scripts if name not in named and not name.endswith(AFTERWARDS)],
        layout_shift=page.evaluate("shifted"),
    )
