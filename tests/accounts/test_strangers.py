"""Walks every API route as a stranger."""

import json

import pytest
from django.db import transaction

from daily.models import Giant
from games.rules.deal import deal
from tests.accounts.every_route import BODIES, monday_of, own_routes, requests_for, send
from tests.accounts.forms import me, sign_up
from tests.accounts.lived_in import play_everything
from tests.daily.attempting import TODAY

# What anyone may do to a run that its player has made public.
OPEN_TO_ALL = {"get runs/<uuid:id>/", "post runs/<uuid:id>/reports/"}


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
    Giant.objects.create(date=monday_of(TODAY), board=deal("pipes", 5, seed=1))
    for route, _, request in requests_for(play_everything(ada)):
        with transaction.atomic():
            if any(send(visitor, *request).status_code < 300 for visitor in (ada, stranger)):
                granted.add(route)
            transaction.set_rollback(True)
    assert granted == set(own_routes()) >= set(BODIES)
