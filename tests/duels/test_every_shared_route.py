"""Walks the routes of rooms, challenges, duels and groups, as a stranger who knows every code."""

import pytest
from django.db import transaction

from duels.models import Rating
from games.models import Run
from tests.accounts.every_route import PARAMETER, SHARED, api_routes, send
from tests.duels.duelling import Pair
from tests.players import STARTS
from tests.rooms.challenges.challenging import Sent
from tests.rooms.gathering import Party

NAMED = {"name": "Mallory"}

# Each with its body. A new route fails the walk until it is described here.
OPEN_TO_ALL = {
    "post rooms/": STARTS["pipes"] | NAMED,
    "post rooms/find/": {"text": "{rooms}"},
    "get rooms/<str:code>/": None,
    "post rooms/<str:code>/players/": NAMED,
    "post rooms/<str:code>/players/<int:number>/reports/": {},
    "get rooms/<str:code>/rounds/<int:number>/replays/": None,
    "get challenges/<str:code>/": None,
    "post challenges/<str:code>/attempt/": NAMED,
    "post challenges/<str:code>/players/<int:number>/reports/": {},
    "get duels/": None,
    "put duels/search/": NAMED,
    "delete duels/search/": {},
    "get duels/recording/": None,
    "get duels/ratings/": None,
    "post duels/ratings/<int:row>/reports/": {},
    "get duels/<str:code>/": None,
    "put duels/<str:code>/": {},
    "get groups/": None,
    "post groups/<str:code>/members/": NAMED,
}
FOR_INSIDERS = {
    "patch rooms/<str:code>/": {"locked": True},
    "delete rooms/<str:code>/players/<int:number>/": {},
    "post rooms/<str:code>/rounds/": {},
    "delete rooms/<str:code>/rounds/<int:number>/": {},
    "post rooms/<str:code>/ready/": {},
    "post rooms/<str:code>/reactions/": {"reaction": "wave"},
    "post challenges/": {"run": "{run}"} | NAMED,
    "delete challenges/<str:code>/": {},
    "delete challenges/<str:code>/attempt/": {},
    "get challenges/<str:code>/players/<int:number>/replay/": None,
    "post duels/<str:code>/reports/": {"about": "run"},
    "post groups/": NAMED,
    "get groups/<str:code>/": None,
    "patch groups/<str:code>/": NAMED,
    "delete groups/<str:code>/": {},
    "delete groups/<str:code>/members/<int:member>/": {},
    "delete groups/<str:code>/members/<int:member>/removal/": {},
    "post groups/<str:code>/link/": {},
    "post groups/<str:code>/rooms/": STARTS["pipes"],
    "get groups/<str:code>/results/": None,
    "post groups/<str:code>/reports/": {},
}


@pytest.fixture
def requests(ada, ben, settings):
    """By route. Ada has played with Ben in every way, and is the host, sender or owner."""
    settings.RATE_LIMITS = False
    pair, party, run = Pair(ada, ben).won_by(ada), Party([ada, ben]), ada.play("pipes")
    party.play_round(0, 1)
    sent = Sent(ada, run=run.id)
    sent.start(ben)
    group = ada.post("groups/", {"name": "Class"}).json()["code"]
    members = ben.post(f"groups/{group}/members/").json()["members"]
    codes = {"rooms": party.code, "challenges": sent.code, "duels": pair.code, "groups": group}
    [member] = [each["id"] for each in members if each["you"]]
    values = {"number": 1, "member": member, "row": Rating.objects.get(name="Ada").id}

    def fill(value):
        return value.format(run=run.id, **codes) if isinstance(value, str) else value

    def request(route, body):
        method, pattern = route.split()
        path = PARAMETER.sub(r"{\1}", pattern).format(code=codes[pattern.split("/")[0]], **values)
        if body is None:
            return method, f"{path}?table=classic-4"
        return method, path, {name: fill(value) for name, value in body.items()}

    return {route: request(route, body) for route, body in (OPEN_TO_ALL | FOR_INSIDERS).items()}


def test_the_walk_has_every_route():
    assert {*OPEN_TO_ALL, *FOR_INSIDERS} == set(filter(SHARED.match, api_routes()))


def test_a_stranger_learns_no_id_and_changes_nothing_of_anothers(requests, ada, stranger):
    before = ada.get("me/data/").json()
    secrets = [str(id) for ids in Run.objects.values_list("id", "player") for id in ids]

    for route, request in requests.items():
        with transaction.atomic():
            answer = send(stranger, *request)
            assert ada.get("me/data/").json() == before, route
            transaction.set_rollback(True)

        assert answer.status_code // 100 == (2 if route in OPEN_TO_ALL else 4), route
        assert [each for each in secrets if each in answer.text] == [], route


def test_what_the_stranger_is_refused_is_granted_to_an_insider(requests, ada, ben):
    for route in FOR_INSIDERS:
        with transaction.atomic():
            assert any(send(each, *requests[route]).status_code < 300 for each in (ada, ben)), route
            transaction.set_rollback(True)
