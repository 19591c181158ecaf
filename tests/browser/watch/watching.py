"""Games to watch, and what a visitor sees of them."""

import base64
import json
import zlib

from playwright.sync_api import expect

from games.rules.replay import replay
from tests.browser.playing import start
from tests.players import STARTS
from tests.plays import winning_moves
from tests.web import WebPlayer

SCREENS = [(360, 640), (390, 844), (844, 390), (1366, 768)]


def finish(player, run, name, **pace):
    """Win a run that has just started, enter it, and give it with its verdict."""
    moves = winning_moves(run["replay"], **pace)
    outcome = replay({**run["replay"], "moves": moves})
    player.call("POST", f"runs/{run['id']}/moves/", {"from": 0, "moves": moves, "outcome": outcome})
    player.call("PUT", f"runs/{run['id']}/entry/", {"name": name, "country": "DE"})
    return player.verdict(run["id"])


def entered_run(site, game, name="Ada", **pace):
    player = WebPlayer(site.url)
    pace = {"fast": True, **pace} if game == "rush" else pace
    return finish(player, player.call("POST", "runs/", STARTS[game]), name, **pace)


def start_run(page, address, **choices):
    """Starts a game that the server dealt, however long a busy machine takes over it."""
    page.add_init_script("AbortSignal.timeout = () => new AbortController().signal")
    start(page, address, **choices)


def packed(game):
    """A replay as a link holds it."""
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(game).encode())).decode().rstrip("=")


def await_viewer(page, state):
    expect(page.locator(".viewer")).to_have_attribute("data-state", state)


def figure(page, label):
    return page.locator(f".viewer-figures dt:text-is('{label}') + dd")


def clock_words(time):
    return f"{time // 60_000}:{time // 1000 % 60:02}.{time % 1000:03}"


def picture(page, canvas=".viewer-board > canvas"):
    return page.locator(canvas).evaluate(
        "(canvas) => new Promise(requestAnimationFrame).then(() => canvas.toDataURL())"
    )


def expect_heading(page, words):
    expect(page.get_by_role("heading", level=1)).to_have_text(words)


def check_in_view(page, board, *others):
    """On every screen the parts show whole without scrolling, apart, and the board is large."""
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        boxes = [page.locator(part).bounding_box() for part in (board, *others)]
        edges = [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in boxes]
        assert min(boxes[0]["width"], boxes[0]["height"]) >= 200, width
        for index, (left, top, right, bottom) in enumerate(edges):
            assert 0 <= left < right <= width, (width, index)
            assert 0 <= top < bottom <= height, (width, index)
            for other in edges[:index]:
                apart = max(left - other[2], other[0] - right, top - other[3], other[1] - bottom)
                assert apart >= 0, (width, index)
