"""Work that has an order needs no receiver, so the order of `INSTALLED_APPS` cannot change it."""

import pytest

from accounts.data import delete_player
from accounts.models import Player, User
from accounts.players import merge_players
from accounts.signals import name_requested, player_leaving, players_merged
from games.serializers import RunSerializer
from games.signals import run_started, run_verified
from leaderboard.desk.models import Case
from leaderboard.signals import entry_saving
from tests.daily.attempting import begin, finish, ranked_runs, solve, streak, times
from tests.leaderboard.desk.moderating import Moderator, rows, score, scripted
from tests.players import STARTS

SIGNALS = [name_requested, player_leaving, players_merged, run_started, run_verified, entry_saving]


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The signals that were sent. None reaches a receiver."""
    sent = []
    for each in SIGNALS:
        monkeypatch.setattr(each, "send", lambda *_, signal=each, **__: sent.append(signal))
    return sent


def test_a_verdict_holds_ranks_and_counts(guest, stranger, settings, monkeypatch):
    settings.FAIR_PLAY = True
    queued = []
    monkeypatch.setattr("games.runs.enqueue", lambda *call: queued.append(call))
    scripted(stranger)
    daily = begin(guest)
    finish(daily)
    daily.enter()
    assert ranked_runs(guest) == []

    for verify, run_id in queued:
        verify(run_id)
    assert (rows(guest, "classic-4"), Case.objects.filter(visibility="held").count()) == ([], 1)
    assert (ranked_runs(guest), times(guest)["count"], streak(guest)) == ([daily.id], 1, (1, 1))


def test_starting_a_board_forfeits_the_daily(guest):
    daily = begin(guest)
    assert guest.post("runs/", STARTS["pipes"] | {"forfeit": False}).status_code == 409
    guest.start("pipes")
    assert daily.read()["reason_code"] == "forfeited"


def test_a_hidden_entry_leaves_the_table_and_the_count(guest):
    daily = solve(guest, name="Ada")
    Moderator().act("hide", daily)
    assert (ranked_runs(guest), times(guest)["count"]) == ([], 0)


def test_a_player_is_merged_and_deleted_and_every_signal_is_sent(guest, visit, heard):
    solve(guest)
    score(guest, "Ada")
    guest.put("bests/", {"bests": {"connect-5": 4321}})
    account = Player.objects.create(user=User.objects.create_user("Grace"))

    merge_players(Player.objects.get(user=None), account)
    grace = visit(account.user)
    assert (rows(grace), streak(grace)) == ([("Grace", 50)], (1, 1))
    assert grace.put("bests/", {"bests": {}}).json()["bests"]["connect-5"] == 4321

    delete_player(account)
    assert rows(visit()) == []
    assert set(heard) == set(SIGNALS)


def test_no_import_adds_to_a_run(guest):
    assert {"entry", "ranks", "rank_basis", "kept_off", "review"} <= guest.start().read().keys()
    assert RunSerializer.added_fields == {}
