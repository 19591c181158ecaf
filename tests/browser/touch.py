"""Touches that Playwright has no word for, sent as the browser's own input."""


class Finger:
    def __init__(self, page):
        self.browser = page.context.new_cdp_session(page)

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def up(self):
        self._send("touchEnd", [])


def swipe(page, start, end, steps=8):
    finger = Finger(page)
    finger.down(start)
    for step in range(1, steps + 1):
        finger.move([a + (b - a) * step / steps for a, b in zip(start, end, strict=True)])
    finger.up()
