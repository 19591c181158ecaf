"""How links unfold: what a chat app, which has no cookies and runs no script, is told."""

import html
import re
from io import BytesIO

import pytest
from django.test import Client
from PIL import Image

from frontend.previews.boards import draw_board
from frontend.previews.pen import WATER
from frontend.previews.picture import picture_of
from games.models import Run
from games.rules.deal import deal
from games.rules.grids import GRIDS
from leaderboard.desk.models import Kind
from leaderboard.desk.rulings import rule
from tests.daily import attempting
from tests.leaderboard.desk.moderating import Moderator
from tests.rooms.challenges.challenging import Sent, connect_game
from tests.rooms.gathering import refusal, win


def unfold(address):
    """The title and the picture."""
    app = Client()
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', app.get(address).text))
    assert tags["image"].startswith("http://testserver/previews/")
    picture = app.get(tags["image"])
    assert picture["Content-Type"] == "image/jpeg"
    return html.unescape(tags["title"]), picture.content


def test_the_home_page_has_the_sites_picture(db):
    title, picture = unfold("/")
    assert title.startswith("Pipeyard")
    assert Image.open(BytesIO(picture)).size == (1200, 630)


def test_a_challenge_gives_name_game_result_and_the_unsolved_board(sent, original):
    address = f"/challenge/{sent.code}/"
    title, picture = unfold(address)
    assert title == "Ada challenges you to Classic 4×4: 0:05.000"
    assert picture == picture_of(original.header) != picture_of(None)
    page = Client().get(address).text
    assert original.header["board"] not in page
    assert original.id not in page


def test_results_are_in_each_games_unit(guest):
    games = [{"run": guest.play("rush").id}, {"replay": connect_game()}]
    rush, connect = (unfold(f"/challenge/{Sent(guest, **game).code}/")[0] for game in games)
    assert rush.endswith(": 50 points")
    assert connect.endswith(f"Pipe Connect 4×4: {len(games[1]['replay']['moves'])} turns")


def test_a_code_is_read_in_any_case_and_a_closed_challenge_says_so(sent, guest):
    address = f"/challenge/{sent.code}/"
    assert Client().get(address.lower()).url == address
    guest.delete(sent.path)
    closed = Client().get(address)
    assert (closed.status_code, "may have closed it" in closed.text) == (404, True)
    assert Client().get(f"/previews/challenges/{sent.code}.jpg").content == picture_of(None)


@pytest.mark.parametrize("form", ["/runs/{}/", "/race/pipes/?run={}"])
def test_a_replay_tells_only_what_its_player_has_made_public(guest, original, form):
    address = form.format(original.id)
    assert unfold(address) == unfold(form.format("link"))
    guest.put(f"runs/{original.id}/share/")
    assert unfold(address) == ("Classic 4×4: 0:05.000", picture_of(original.header))
    original.enter("Ada")
    assert unfold(address)[0] == "Ada played Classic 4×4: 0:05.000"


def test_the_dailys_board_is_not_shown_until_its_day_has_closed(guest, clock):
    play = attempting.begin(guest)
    attempting.finish(play)
    play.enter("Ada")
    assert unfold(f"/runs/{play.id}/") == unfold("/runs/link/")
    assert Client().get(f"/previews/runs/{play.id}.jpg").content == picture_of(None)
    clock.move_to(Run.objects.get(id=play.id).secret_until)
    assert unfold(f"/runs/{play.id}/")[1] == picture_of(play.header)


def test_a_room_shows_its_board_only_after_the_round(gather):
    party = gather(2)
    address = f"/room/{party.code}/"
    invitation = unfold(address)
    assert invitation[0] == "Ada invites you to play Classic 4×4"
    first, second = party.begin()
    win(second)
    assert unfold(address) == invitation
    win(first, after=4_000)
    assert unfold(address) == ("Ben won at Classic 4×4: 0:02.000", picture_of(first.header))
    assert invitation[1] != picture_of(first.header)


def test_a_hidden_game_loses_its_preview_result_and_replay(sent, original, stranger):
    original.enter("Ada")
    win(sent.start(stranger), after=9_000)
    rule(Kind.HIDE, original.id, Moderator().user, "Not fair.")
    assert unfold(f"/challenge/{sent.code}/") == ("A challenge on Pipeyard", picture_of(None))
    assert unfold(f"/runs/{original.id}/") == unfold("/runs/link/")
    assert sent.column("rank", "remark", "outcome")[1] == (None, "hidden", None)
    assert refusal(stranger.get(f"{sent.path}players/1/replay/")) == (404, "not_found")


@pytest.mark.parametrize("grid", GRIDS)
def test_every_grid_is_drawn_to_fit_with_water_at_its_pump(grid):
    header = {"version": 1, "game": "pipes", "board": deal("pipes", 5, seed=1, grid=grid)}
    board = draw_board(header, (400, 300))
    assert board.width <= 401
    assert board.height <= 301
    assert board.width >= 399 or board.height >= 299
    colours = {"#{:02x}{:02x}{:02x}".format(*colour[:3]) for _, colour in board.getcolors(10**6)}
    assert WATER.body in colours
