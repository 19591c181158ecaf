"""The recorded hour of Pipe Rush, played on the real page with its clocks run fast."""

import json
from collections.abc import Iterator

from playwright.sync_api import CDPSession, Page

from benchmarks.figures import report
from benchmarks.rules import HOUR
from tests.browser.playing import start

# The server is cut off, so that the page deals for itself, from this "random" seed.
RIG = """(seed) => {
    crypto.getRandomValues = (numbers) => numbers.fill(seed);
    const wall = Date.now();
    window.time = 0;
    performance.now = () => time;
    Date.now = () => wall + time;
    const site = document.querySelector("script[src$='pages/site.js']").src;
    return import(new URL("../shell/match.js", site)).then(({ Match: { prototype } }) => {
        const { tick } = prototype;
        prototype.tick = function () {
            window.match = this;
            return tick.call(this);
        };
    });
}"""

PLAY = """async (moves) => {
    for (const [index, [at, kind, cell]] of moves.entries()) {
        time = at;
        if (!match.play(kind, cell)) throw new Error(`The move at ${at} was refused.`);
        if (index % 3 === 0) await new Promise(requestAnimationFrame);
    }
}"""

# The page holds its log as a list and as the text that it saves.
COPY_LOG = """(moves) => {
    window.copies = [JSON.parse(moves), JSON.stringify(JSON.parse(moves))];
    window.copies.push([...window.copies[0]]);
}"""


def heap(browser: CDPSession) -> tuple[float, float]:
    """Kilobytes of live data, and of the code that the engine compiles whenever it sees fit."""
    chunks: list[str] = []

    def keep(event: dict[str, str]) -> None:
        chunks.append(event["chunk"])

    browser.on("HeapProfiler.addHeapSnapshotChunk", keep)
    browser.send("HeapProfiler.collectGarbage")
    browser.send("HeapProfiler.takeHeapSnapshot")
    browser.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    snapshot = json.loads("".join(chunks))
    meta = snapshot["snapshot"]["meta"]
    fields = meta["node_fields"]
    kinds, sizes = (
        snapshot["nodes"][fields.index(name) :: len(fields)] for name in ("type", "self_size")
    )
    compiled = meta["node_types"][0].index("code")
    code = sum(size for kind, size in zip(kinds, sizes, strict=True) if kind == compiled)
    return (sum(sizes) - code) / 1000, code / 1000


def hour_of_rush(page: Page) -> Iterator[bool]:
    replay = json.loads(HOUR.read_text().splitlines()[0])["replay"]
    browser = page.context.new_cdp_session(page)

    page.route("**/api/v1/runs/", lambda route: route.abort())
    page.goto("/rush/")
    page.evaluate(RIG, replay["seed"])
    start(page, "/rush/")
    # By then the page has made all that it keeps from level to level.
    early = [move for move in replay["moves"] if move[0] < 15 * 60_000]
    late = replay["moves"][len(early) :]
    page.evaluate(PLAY, early)
    before, code_before = heap(browser)
    page.evaluate(PLAY, late)
    after, code_after = heap(browser)
    page.evaluate(COPY_LOG, json.dumps(late))
    log = heap(browser)[0] - after
    what = f"an hour of Pipe Rush: {before:.0f} KB at minute 15, {len(late)} more moves, "
    what += f"{code_after - code_before:.0f} KB more compiled code; other growth"
    yield report(what, after - before, round(log), "KB")
