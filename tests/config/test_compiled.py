from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone

from django.db import connection
from django.db.models import Q

from accounts.models import Player, User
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


def test_a_moment_in_any_zone_is_compared_as_the_orm_would(db):
    ada = Player.objects.create()
    since = Compiled(lambda moment: Player.objects.filter(created_at__gte=moment))
    made = ada.created_at.astimezone(timezone(timedelta(hours=9)))
    assert (since(made), since(made + timedelta(microseconds=1))) == ([ada], [])


def test_a_related_row_is_read_once_and_so_is_its_absence(db, django_assert_num_queries):
    players = Compiled(lambda user: Player.objects.filter(user=user))
    user = User.objects.create_user("Ada")
    player, _ = Player.objects.get_or_create(user=user)
    owner, nobody = User.objects.get(id=user.id), User(id=user.id + 1)
    with django_assert_num_queries(2):
        for _ in range(2):
            assert players.related(owner, "player") == player
            assert players.related(nobody, "player") is None
        assert owner.player.user is owner
