"""A preview's picture. It has no words but the site's name, so it serves every language."""

import json
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from django.conf import settings
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from frontend.previews.boards import Room, draw_board
from frontend.previews.pen import INK, PAGE
from frontend.previews.preview import HEIGHT, WIDTH
from games.rules.board import format_board, parse_board
from games.rules.deal import deal
from games.rules.game import Header
from games.rules.solve import solve

# The board lies in the middle, since some apps cut a square out of the picture.
BOARD_ROOM = 740, 570
LOGO = Path(__file__).parent.parent / "static" / "icons" / "icon-192.png"
NAME_SIZE, NAME_ROOM = 40, 200
KEPT = 32


def picture_of(header: Header | None) -> bytes:
    """A JPEG of a game's unsolved board, or without one the site's own picture."""
    return _picture(json.dumps(header, sort_keys=True))


@lru_cache(KEPT)
def _picture(header_text: str) -> bytes:
    header = json.loads(header_text)
    board = header and draw_board(header, BOARD_ROOM)
    board = board or _solved_board((6, 6), BOARD_ROOM)
    picture = _backdrop().copy()
    corner = (WIDTH - board.width) // 2, (HEIGHT - board.height) // 2
    shadow = Image.new("L", picture.size)
    shadow.paste(board.getchannel("A"), corner)
    picture.paste(PAGE, mask=shadow.filter(ImageFilter.BoxBlur(24)).point(lambda level: 4 * level))
    picture.paste(board, corner, board)
    output = BytesIO()
    picture.save(output, "JPEG", quality=88, subsampling=0)
    return output.getvalue()


@cache
def _backdrop() -> Image.Image:
    """Dim pipework, and the site's name."""
    pipes = _solved_board((13, 7), (WIDTH + 140, 2 * HEIGHT))
    picture = Image.new("RGB", (WIDTH, HEIGHT), PAGE)
    faint = pipes.getchannel("A").point(lambda level: level // 9)
    picture.paste(pipes, ((WIDTH - pipes.width) // 2, (HEIGHT - pipes.height) // 2), faint)
    with Image.open(LOGO) as file:
        logo = file.convert("RGBA").reduce(2)
    picture.paste(logo, (66, 240), logo)
    name = settings.SITE_NAME
    # Pillow's own font has no other letters. The logo then stands alone.
    if name.isascii():
        width = ImageFont.load_default(NAME_SIZE).getlength(name)
        font = ImageFont.load_default(NAME_SIZE * min(1, NAME_ROOM / width))
        ImageDraw.Draw(picture).text((114, 372), name, INK, font, "mm", stroke_width=0.7)
    return picture


def _solved_board(size: tuple[int, int], room: Room) -> Image.Image:
    board = parse_board(deal("pipes", size, seed=5))
    header = {"version": 1, "game": "pipes", "board": format_board(board, solve(board).solution)}
    drawn = draw_board(header, room)
    assert drawn
    return drawn
