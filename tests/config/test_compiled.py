from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.db.models import Q

from accounts.models import Player
from config.compiled import Compiled


def test_a_query_is_built_once_and_gives_what_the_orm_gives(db):
    builds = []

    def build(player_id, name):
        builds.append(name)
        found = Player.objects.filter(Q(id=player_id) | Q(guest_name=name), country="DE")
        return found.order_by("guest_name")

    ada, bob = (Player.objects.create(guest_name=n, country="DE") for n in ("Ada", "Bob '%s"))
    Player.objects.create(guest_name="Ada", country="FR")
    players = Compiled(build)
    assert players(bob.id, "Ada") == [ada, bob]
    assert players(None, "Bob '%s") == [bob]
    assert players.first(None, "Eve") is None
    assert players.first(ada.id, "").created_at == ada.created_at
    assert len(builds) == 1


def test_each_thread_asks_on_its_own_connection(transactional_db):
    names = Compiled(lambda name: Player.objects.filter(guest_name=name).values_list("country"))
    Player.objects.create(guest_name="Ada", country="DE")

    def ask():
        try:
            return names("Ada")
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(ask).result() == names("Ada") == [("DE",)]
