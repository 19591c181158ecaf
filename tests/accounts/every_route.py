"""A request for every API route. A new write fails the walks until it is described here."""

import datetime
import json
import re
from itertools import product

from django.urls import URLResolver, get_resolver

from config.api.errors import no_such_route
from daily.days import today
from daily.definition import GIANT
from games.rules.replay import replay
from tests.accounts.lived_in import save_of
from tests.daily.attempting import TODAY as FIRST_DAY
from tests.plays import winning_moves

METHODS = ("get", "post", "put", "patch", "delete")
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# What players share by a code has a walk of its own, in tests/duels/test_every_shared_route.py.
SHARED = re.compile(r"\w+ (rooms|challenges|duels|groups)/")
HANDSHAKE = "get live/"


def the_rest_of(play):
    moves = winning_moves(play.header)
    return {"from": 0, "moves": moves, "outcome": replay({**play.header, "moves": moves})}


# For each write, a body that the owner could send, given one of their runs.
BODIES = {
    "post runs/": lambda _: {"game": "rush", "mode": "classic"},
    "post runs/<uuid:id>/moves/": the_rest_of,
    "put runs/<uuid:id>/entry/": lambda _: {"name": "Mallory", "country": "FR"},
    "delete runs/<uuid:id>/entry/": lambda _: {},
    "put me/": lambda _: {"name": "Mallory", "country": "FR"},
    "put me/page/": lambda _: {"public": False},
    "post runs/<uuid:id>/reports/": lambda _: {"about": "run"},
    "put runs/<uuid:id>/share/": lambda _: {},
    "delete runs/<uuid:id>/share/": lambda _: {},
    "put saves/<slug:slot>/": lambda play: save_of(play) | {"revision": 1},
    "post daily/attempt/": lambda _: {},
    "post giant/attempt/": lambda _: {},
    "post history/": lambda play: {"games": [{"id": play.id, "table": "practice", "at": 0}]},
    "post journey/": lambda _: {"games": [{"level": 1, "moves": []}]},
    "put bests/": lambda _: {"bests": {"connect-5": 1}},
    "put preferences/": lambda _: {"preferences": {"colour": "rust"}},
}
QUERIES = {
    "player/": "?name=Ada",
    "player/games/": "?name=Ada",
    "leaderboards/<slug:table>/winners/": "?period=day",
}


def monday_of(day):
    return GIANT.start_of(datetime.date.fromisoformat(str(day)))


def api_routes(patterns=None, prefix=""):
    """Such as "get runs/<uuid:id>/", for each method of each view under /api/v1/."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern).lstrip("^")
        if isinstance(pattern, URLResolver):
            yield from api_routes(pattern.url_patterns, route)
        elif route.startswith("api/v1/") and pattern.callback is not no_such_route:
            methods = [name for name in METHODS if hasattr(pattern.callback.view_class, name)]
            yield from (f"{method} {route.removeprefix('api/v1/')}" for method in methods)


def own_routes():
    """The socket's handshake is granted to no plain request, and has its tests in tests/live/."""
    return [route for route in api_routes() if not SHARED.match(route) and route != HANDSHAKE]


def requests_for(plays):
    """Each route with each of the owner's runs, days and tables that it can name."""
    requests = {}
    for route, play, day in product(own_routes(), plays.values(), (FIRST_DAY, today())):
        method, pattern = route.split()
        table = "rush-classic" if day == FIRST_DAY else f"daily-{day}"
        date = monday_of(day) if pattern.startswith("giant/") else day
        values = {"id": play.id, "slot": "classic", "table": table, "date": date}
        path = PARAMETER.sub(r"{\1}", pattern).format(**values)
        path += QUERIES.get(pattern, "")
        request = (method, path, *([] if method == "get" else [BODIES[route](play)]))
        requests[json.dumps(request)] = route, play, request
    return requests.values()


def send(visitor, method, *request):
    return getattr(visitor, method)(*request)
