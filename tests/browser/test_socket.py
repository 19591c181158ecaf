import json

from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name
from tests.browser.playing import click, enter, saved, solve_board, start, turns_left
from tests.browser.sockets import block_sockets


def run_requests(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("/api/v1/runs/")[2]))
    return lambda: [path.partition("/")[2] or "run" for path in asked if path]


def listening_socket(page, action):
    """Gives the socket that opens, once it has been granted a topic."""
    with page.expect_websocket() as opened:
        action()
    page.evaluate(
        """async () => {
            const scripts = document.querySelector("script[type=module]").src.split("/pages/")[0];
            const { socket } = await import(`${scripts}/store/socket.js`);
            while (!socket.isHearing("me")) await new Promise(requestAnimationFrame);
        }"""
    )
    return opened.value


def test_moves_and_the_verdict_take_the_socket_and_a_lost_one_comes_back(phone):
    asked = run_requests(phone)
    listening_socket(phone, lambda: start(phone, "/pipes/", size=4))
    phone.context.set_offline(True)
    click(phone, turns_left(phone, "classic")[0])
    socket = listening_socket(phone, lambda: phone.context.set_offline(False))
    before, sent = len(asked()), []
    socket.on("framesent", lambda text: sent.append(json.loads(text)))

    solve_board(phone, "classic")
    expect(phone.locator("#standing")).to_contain_text("Verified. Enter it")
    enter(phone, new_name(), "NO")
    expect(phone.locator("#standing")).to_contain_text("World")
    # The card asks for its headline once it has the ranks.
    assert [path for path in asked()[before:] if path != "news/"] == ["entry/"]
    assert [message for message in sent if message.get("body", {}).get("outcome")]
    save = saved(phone, "classic")
    assert phone.request.get(f"/api/v1/runs/{save['run']}/").json()["replay"] == save["replay"]


def test_with_sockets_blocked_a_game_is_ranked_by_requests(phone):
    block_sockets(phone)
    asked = run_requests(phone)
    start(phone, "/pipes/", size=4)
    solve_board(phone, "classic")
    enter(phone, new_name(), "NO")
    expect(phone.locator("#standing")).to_contain_text("World")
    assert {"moves/", "entry/"} <= {*asked()}
