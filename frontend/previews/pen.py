"""Drawing pipes with Pillow. Points are complex numbers, in cells, with y downwards."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

# The dark palette of static/draw/palette.js.
PAGE, GROUT, FLOOR, WALL = "#0f161e", "#121b24", "#243241", "#5b6f86"
OUTLINE, STEEL_SHADE, STEEL, INK = "#0a1016", "#4c5d70", "#a9b8c8", "#e9eff5"
BRASS_SHADE, BRASS, BRASS_SHINE = "#8a5a1e", "#d69c3f", "#ffe6a8"


class Filling(NamedTuple):
    body: str
    core: str


DRY = Filling("#2b3948", "#36475a")
WATER = Filling("#0984dc", "#4ccffa")
BREW = Filling("#09c7b4", "#7dfad8")

# Pillow does not smooth edges, so a board is drawn this many times too large and then reduced.
OVERSIZE = 2
# In a smaller cell, in pixels of the finished picture, a pipe is one stroke.
SMALLEST_DETAILED = 26
CURVE_STEPS = 12


class Pen:
    """A sheet on which some points just fit."""

    def __init__(self, points: Sequence[complex], room: tuple[int, int], margin: float) -> None:
        across, down = [point.real for point in points], [point.imag for point in points]
        self._corner = complex(min(across) - margin, min(down) - margin)
        extent = complex(max(across) + margin, max(down) + margin) - self._corner
        cell = min(room[0] / extent.real, room[1] / extent.imag)
        self.is_detailed = cell >= SMALLEST_DETAILED
        self._scale = cell * OVERSIZE
        size = round(extent.real * self._scale), round(extent.imag * self._scale)
        self._sheet = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._sheet)

    def finish(self) -> Image.Image:
        return self._sheet.reduce(OVERSIZE)

    def polygon(self, corners: Sequence[complex], colour: str) -> None:
        self._draw.polygon([self._pixel(corner) for corner in corners], colour)

    def disc(self, centre: complex, radius: float, colour: str) -> None:
        self._draw.circle(self._pixel(centre), radius * self._scale, colour)

    def stroke(self, path: Sequence[complex], width: float, colour: str) -> None:
        """As one polygon, since Pillow's thick lines leave cracks in a curve."""
        last = len(path) - 1
        ways = [path[min(at + 1, last)] - path[max(at - 1, 0)] for at in range(len(path))]
        aside = [way / abs(way) * 0.5j * width for way in ways]
        left = [point + step for point, step in zip(path, aside, strict=True)]
        right = [point - step for point, step in zip(path, aside, strict=True)]
        self.polygon([*left, *reversed(right)], colour)

    def wall(self, start: complex, end: complex) -> None:
        self.stroke([start, end], 0.12, WALL)
        self.disc(start, 0.06, WALL)
        self.disc(end, 0.06, WALL)

    def tile(self, centre: complex, corners: Sequence[complex], colour: str = FLOOR) -> None:
        self.polygon(corners, GROUT)
        self.polygon([centre + (corner - centre) * 0.95 for corner in corners], colour)

    def pipe(self, centre: complex, ends: Sequence[complex], bore: float, filling: Filling) -> None:
        paths = [_curve(ends[0], centre, ends[1])] if len(ends) == 2 else []
        paths = paths or [[centre, end] for end in ends]
        hub = {1: 0.8, 2: 0}.get(len(ends), 0.5)
        layers = [(1.12, OUTLINE), (1, STEEL_SHADE), (0.88, STEEL)]
        layers += [(0.62, filling.body), (0.26, filling.core)]
        if not self.is_detailed:
            layers = [(0.9, STEEL if filling is DRY else filling.core)]
        for share, colour in layers:
            for path in paths:
                self.stroke(path, bore * share, colour)
            if hub:
                self.disc(centre, bore * (hub - 0.5 + share / 2), colour)
        for end in ends if self.is_detailed else ():
            inwards = (centre - end) / abs(centre - end) * bore
            self.stroke([end, end + inwards * 0.3], bore * 1.38, OUTLINE)
            self.stroke([end + inwards * 0.03, end + inwards * 0.26], bore * 1.28, BRASS_SHADE)
            self.stroke([end + inwards * 0.03, end + inwards * 0.21], bore * 1.16, BRASS)

    def pump(self, centre: complex, radius: float, filling: Filling) -> None:
        rings = [(1.07, OUTLINE), (1, BRASS_SHADE), (0.92, BRASS), (0.68, OUTLINE)]
        for share, colour in [*rings, (0.62, filling.body)]:
            self.disc(centre, radius * share, colour)
        for spoke in (0.42 + 0.42j, 0.42 - 0.42j):
            ends = [centre - spoke * radius, centre + spoke * radius]
            self.stroke(ends, radius / 7, BRASS_SHINE)
        self.disc(centre, radius / 5, BRASS)

    def _pixel(self, point: complex) -> tuple[float, float]:
        pixel = (point - self._corner) * self._scale
        return pixel.real, pixel.imag


def _curve(start: complex, pull: complex, end: complex) -> list[complex]:
    shares = (step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in shares]
