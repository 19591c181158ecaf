from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from accounts.models import Player
from duels.models import Duel, Side
from duels.pairing import search

PLAYERS = 6


def test_players_who_search_at_once_are_each_paired_once(transactional_db, clock):
    players = [Player.objects.create() for _ in range(PLAYERS)]
    in_step = Barrier(PLAYERS, timeout=60)

    def keep_asking(player):
        try:
            for _ in range(3):
                in_step.wait()
                search(player, "Sam")
        finally:
            connection.close()

    with ThreadPoolExecutor(PLAYERS) as threads:
        list(threads.map(keep_asking, players))
    # Two who always ask in the same instant each find the other locked.
    for player in players:
        search(player, "Sam")

    paired = Counter(Side.objects.values_list("member__player", flat=True))
    assert (Duel.objects.count(), paired) == (PLAYERS // 2, {each.id: 1 for each in players})
