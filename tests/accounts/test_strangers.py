"""Walks every API route as a stranger. A new route fails here until it is described below."""

import json
import re
from itertools import product

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver

from config.api.errors import no_such_route
from daily.days import today
from games.rules.replay import replay
from tests.accounts.forms import me, sign_up
from tests.accounts.lived_in import play_everything, save_of
from tests.daily.attempting import TODAY as FIRST_DAY
from tests.plays import winning_moves

METHODS = ("get", "post", "put", "patch", "delete")
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


def the_rest_of(play):
    moves = winning_moves(play.header)
    return {"from": 0, "moves": moves, "outcome": replay({**play.header, "moves": moves})}


# For each write, a body that the owner could send, given one of their runs.
BODIES = {
    "post runs/": lambda _: {"game": "rush", "mode": "classic"},
    "post runs/<uuid:id>/moves/": the_rest_of,
    "put runs/<uuid:id>/entry/": lambda _: {"name": "Mallory", "country": "FR"},
    "post runs/<uuid:id>/reports/": lambda _: {"about": "run"},
    "put runs/<uuid:id>/share/": lambda _: {},
    "delete runs/<uuid:id>/share/": lambda _: {},
    "put saves/<slug:slot>/": lambda play: save_of(play) | {"revision": 1},
    "post daily/attempt/": lambda _: {},
    "put bests/": lambda _: {"bests": {"connect-5": 1}},
    "put preferences/": lambda _: {"preferences": {"colour": "rust"}},
}
# What anyone may do to a run that its player has made public.
OPEN_TO_ALL = {"get runs/<uuid:id>/", "post runs/<uuid:id>/reports/"}


def api_routes(patterns=None, prefix=""):
    """Such as "get runs/<uuid:id>/", for each method of each view under /api/v1/."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern).lstrip("^")
        if isinstance(pattern, URLResolver):
            yield from api_routes(pattern.url_patterns, route)
        elif route.startswith("api/v1/") and pattern.callback is not no_such_route:
            methods = [name for name in METHODS if hasattr(pattern.callback.view_class, name)]
            yield from (f"{method} {route.removeprefix('api/v1/')}" for method in methods)


def requests_for(plays):
    """Each route with each of the owner's runs, days and tables that it can name."""
    requests = {}
    for route, play, day in product(api_routes(), plays.values(), (FIRST_DAY, today())):
        method, pattern = route.split()
        table = "rush-classic" if day == FIRST_DAY else f"daily-{day}"
        values = {"id": play.id, "slot": "classic", "table": table, "date": day}
        path = PARAMETER.sub(r"{\1}", pattern).format(**values)
        request = (method, path, *([] if method == "get" else [BODIES[route](play)]))
        requests[json.dumps(request)] = route, play, request
    return requests.values()


def send(visitor, method, *request):
    return getattr(visitor, method)(*request)


@pytest.mark.parametrize(
    ("registered", "kind"), [(True, "account"), (True, "guest"), (False, "guest"), (False, "new")]
)
def test_a_stranger_can_read_or_change_nothing_private(visit, settings, registered, kind):
    settings.RATE_LIMITS = False
    owner = visit()
    if registered:
        sign_up(owner)
    plays = play_everything(owner)
    private = [play for name, play in plays.items() if not name.startswith("entered")]
    player = me(owner)["player"]
    secrets = [player, player.replace("-", ""), "ada@example.com", "verdigris", '"connect-5":4321']
    secrets += [play.id for play in private]
    secrets += [plays[name].header["board"] for name in ("finished", "playing")]
    before = owner.get("me/data/").json(), owner.table()

    stranger = visit()
    if kind == "account":
        sign_up(stranger, "Mallory", "mallory@example.com")
    if kind != "new":
        stranger.play()

    for route, play, request in requests_for(plays):
        # Each request meets the same site, so a newcomer stays one and no answer echoes another.
        with transaction.atomic():
            answer = send(stranger, *request)
            assert (owner.get("me/data/").json(), owner.table()) == before, route
            transaction.set_rollback(True)

        sent = json.dumps(request[2:])
        assert [each for each in secrets if each in answer.text and each not in sent] == [], route
        if "<uuid:id>" in route and (play in private or route not in OPEN_TO_ALL):
            assert answer.status_code == 404, route


def test_each_request_of_the_walk_is_one_that_the_site_grants_to_someone(ada, stranger):
    """Otherwise the walk would pass on bodies that are refused whoever sends them."""
    granted = set()
    for route, _, request in requests_for(play_everything(ada)):
        with transaction.atomic():
            if any(send(visitor, *request).status_code < 300 for visitor in (ada, stranger)):
                granted.add(route)
            transaction.set_rollback(True)
    assert granted == set(api_routes()) >= set(BODIES)
