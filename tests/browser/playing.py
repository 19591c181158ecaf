"""What a player does on a game page."""

from playwright.sync_api import expect

from games.rules.board import parse_board
from games.rules.level import beside
from games.rules.replay import resume
from games.rules.rush import deal_queue
from games.rules.solve import solve
from games.rules.tile import CROSS, opposite, turns_between

READ_SAVE = """async (slot) => {
    const site = document.querySelector("script[src$='pages/site.js']").src;
    return (await import(new URL("../store/device.js", site))).saves.read(slot);
}"""


SET_PREFERENCE = """async ([name, value]) => {
    const site = document.querySelector("script[src$='pages/site.js']").src;
    (await import(new URL("../store/device.js", site))).preferences.set(name, value);
}"""
# A player who has been through Arcade's guided level gets none in any mode of Pipe Rush.
GUIDED = ["rush-guided", "arcade"]


def saved(page, slot):
    """The game that the device holds in a slot."""
    return page.evaluate(READ_SAVE, slot)


def moves_of(page, slot):
    """A saved game's moves, without their times."""
    return [tuple(move[1:]) for move in saved(page, slot)["replay"]["moves"]]


def game_of(page, slot):
    save = saved(page, slot)
    return resume(save["replay"], save["clock"])


def cell(page, index):
    return page.locator(f'#stage [data-cell="{index}"]')


def centre(page, index):
    box = cell(page, index).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def await_play(page):
    expect(page.locator("#game")).to_have_attribute("data-card", "")


def start(page, address, **choices):
    """Opens a game's menu, unless it is open, and starts with choices such as size=4."""
    if not page.url.endswith(address):
        page.goto(address)
    if "/rush/" in address:
        page.evaluate(SET_PREFERENCE, GUIDED)
    for name, value in choices.items():
        page.locator(f'#menu [name="{name}"][value="{value}"]').check()
    page.locator("#start").click()
    await_play(page)


def click(page, index):
    page.mouse.click(*centre(page, index))


def tap(page, index):
    page.touchscreen.tap(*centre(page, index))


def focused_cell(page):
    return int(page.evaluate("document.activeElement.dataset.cell"))


def walk_to(page, index):
    """Moves the focus with the arrow keys, as the board lies on the screen."""
    here, there = centre(page, focused_cell(page)), centre(page, index)
    size = cell(page, index).bounding_box()["width"]
    for axis, keys in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]):
        steps = round((there[axis] - here[axis]) / size)
        for _ in range(abs(steps)):
            page.keyboard.press(keys[steps > 0])


def type_on(page, index):
    walk_to(page, index)
    page.keyboard.press("Enter")


def turns_left(page, slot):
    """The cell of each clockwise turn that the saved board still needs."""
    game = game_of(page, slot)
    solution = solve(parse_board(saved(page, slot)["replay"]["board"])).solution
    tiles = enumerate(zip(game.tiles, solution, game.board.tiling.sides, strict=True))
    return [index for index, tile in tiles for _ in range(turns_between(*tile))]


def solve_board(page, slot, press=click):
    for index in turns_left(page, slot):
        press(page, index)


def pipeline(header, length):
    """Cells to lay on for a pipe of this length. A piece that does not fit is laid over."""
    level = resume({**header, "moves": []}, 0).level
    dealer = deal_queue(header["seed"])
    queue = [next(dealer) for _ in range(20 * length)]

    def extend(laid, side):
        here = beside(laid[-1] if laid else level.tank, side)
        if len(set(laid)) == length:
            return laid
        if here < 0 or here in (level.tank, *laid, *level.crates):
            return None
        for spare, piece in enumerate(queue[len(laid) :][:14]):
            onward = side if piece == CROSS else piece ^ opposite(side)
            if piece & opposite(side) and (whole := extend(laid + [here] * (spare + 1), onward)):
                return whole
        return None

    return extend([], level.facing)


def enter(page, name, country=None):
    """Puts the finished game on the tables."""
    expect(page.locator("#entry option")).not_to_have_count(1)
    page.get_by_label("Name", exact=True).fill(name)
    if country:
        page.locator("#entry select").select_option(country)
    button(page, "Enter score").click()
    expect(page.locator("#standing .ranks")).to_be_visible()


def hide_tab(page, hidden=True):
    """Headless Chromium never hides a tab, so this tells the page what the browser would."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def freeze_time(page):
    """From now on the page's clocks move only with `page.clock.run_for` or `fast_forward`."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def pixels_of(page, index):
    """What the canvas shows under a cell."""
    return cell(page, index).evaluate(
        """(cell) => {
            const canvas = document.querySelector("#stage canvas");
            const [whole, part] = [canvas, cell].map((element) => element.getBoundingClientRect());
            const area = [part.x - whole.x, part.y - whole.y, part.width, part.height];
            const pen = canvas.getContext("2d");
            return pen.getImageData(...area.map((length) => length * devicePixelRatio)).data.join();
        }"""
    )


def open_import(page):
    if not page.url.endswith("/pipes/"):
        page.goto("/pipes/")
    page.get_by_label("Custom").check()
    button(page, "Paste or open a board").click()
    expect(page.locator("#import")).to_be_visible()


def open_board(page, text):
    """Plays a board of the test's own, in the slot `custom`."""
    open_import(page)
    page.locator("#import-text").fill(text)
    button(page, "Play it").click()
    await_play(page)
