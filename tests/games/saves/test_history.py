"""One record for each game, whichever device reports it, and however late or often."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import merge_players
from games import cleanup
from games.rules.replay import replay as outcome_of
from games.saves import records
from games.saves.models import HintedBoard, Record
from games.verification import verify_run
from tests.games.saves.saving import BOARD, log, moment, report, reported
from tests.plays import scoring_moves, solving_moves


def solved(header=None, start=100):
    header = header or {"version": 1, "game": "pipes", "board": BOARD}
    return {**header, "moves": solving_moves(header, start=start)}


def history(device, **query):
    return device.get("history/", **query).json()


def times(device):
    return {game["id"]: game["outcome"]["time"] for game in history(device)["games"]}


def test_a_game_reaches_another_device_with_its_replay_and_its_own_date(phone, laptop, stranger):
    game = reported("a", solved(), at=moment(days=-3))
    report(phone, game)
    report(phone, game)

    [listed] = history(laptop)["games"]
    assert (listed["at"], listed["outcome"], listed["run"]) == (game["at"], game["outcome"], None)
    assert laptop.get("history/a/").json()["replay"] == game["replay"]
    assert history(laptop, since=1)["games"] == []
    assert len(history(laptop, since=99)["games"]) == 1
    stranger.start()
    assert (stranger.get("history/a/").status_code, history(stranger)["games"]) == (404, [])


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_the_fuller_log_wins_in_any_order(phone, order):
    whole = solved()
    logs = [{**whole, "moves": whole["moves"][:count]} for count in (1, 2, None)]
    for index in order:
        report(phone, reported("a", logs[index]))
    assert phone.get("history/a/").json()["replay"] == whole
    assert times(phone) == {"a": outcome_of(whole)["time"]}


def test_a_run_that_the_server_closed_keeps_the_points_made_offline(phone, laptop, clock):
    play = phone.start()
    whole = {**play.header, "moves": scoring_moves(play.header)}
    game = reported(play.id, whole, at=moment(milliseconds=outcome_of(whole)["time"]))
    clock.advance(days=1)
    cleanup.end_abandoned_runs()
    verify_run(play.id)

    report(phone, game)

    kept = laptop.get(f"history/{play.id}/").json()
    assert kept["outcome"]["score"] == game["outcome"]["score"] > 0
    assert (kept["replay"], kept["at"], kept["run"]) == (whole, game["at"], play.id)
    assert (play.read()["status"], play.read()["outcome"]["score"]) == ("unranked", 0)


@pytest.mark.parametrize("parted_first", [True, False])
def test_a_game_finished_both_ways_is_two_and_the_run_keeps_its_id(phone, parted_first):
    play = phone.start("pipes", size=4)
    own, parted = solved(play.header, 5000), solved(play.header, 3000)
    games = [reported(play.id, each) for each in (parted, own)]
    if parted_first:
        report(phone, games[0])
    play.finish(own["moves"])
    for game in games * 2:
        report(phone, game)

    early, late = (game["outcome"]["time"] for game in games)
    assert times(phone) == {play.id: late, f"{play.id}-{early}": early}
    assert phone.get(f"history/{play.id}/").json()["replay"] == own
    assert phone.get(f"history/{play.id}-{early}/").json()["replay"] == parted
    assert Record.objects.get(key=play.id).replay is None


def test_a_released_record_needs_no_replay_and_gains_one_later(phone):
    game = reported("a", solved())
    report(phone, {**game, "replay": None})
    assert phone.get("history/a/").json()["outcome"] == game["outcome"]
    report(phone, game)
    assert phone.get("history/a/").json()["replay"] == game["replay"]


def test_the_outcome_is_the_servers_own_and_a_bad_game_holds_up_no_other(phone):
    play, good = phone.start("pipes", size=4), reported("good", solved())
    answer = report(
        phone,
        {**good, "id": "illegal", "replay": log(99)},
        {**good, "id": play.id},
        {**good, "id": "undated", "at": None},
        {**good, "outcome": {**good["outcome"], "turns": 1}, "at": moment(days=9)},
    )
    refused = [(each["id"], each["code"], each["field"]) for each in answer["refused"]]
    assert refused == [
        ("illegal", "bad_replay", "replay"),
        (play.id, "bad_replay", "replay"),
        ("undated", "invalid", "at"),
    ]
    [taken] = answer["games"]
    assert (taken["outcome"], taken["at"]) == (good["outcome"], moment())
    assert phone.post("history/", {"games": [good] * 101}).status_code == 400


def test_the_latest_games_are_kept_and_the_oldest_replays_make_room(phone, monkeypatch):
    assert records.MOST_RECORDS >= 1000
    size = len(json.dumps(solved(), separators=(",", ":")))
    monkeypatch.setattr(records, "MOST_RECORDS", 3)
    monkeypatch.setattr(records, "MOST_CHARACTERS", 2 * size)
    report(phone, *(reported(f"g{age}", solved(), at=moment(days=-age)) for age in (1, 4, 2, 3)))
    kept = [bool(phone.get(f"history/{id}/").json()["replay"]) for id in times(phone)]
    assert (list(times(phone)), kept) == (["g3", "g2", "g1"], [False, True, True])


@pytest.mark.parametrize("hint_first", [True, False])
def test_a_hint_on_one_device_takes_back_a_later_best_on_another(phone, laptop, hint_first):
    before = reported("before", solved(start=900), at=moment(hours=-3), table="classic-4")
    after = reported("after", solved(), at=moment(hours=-1), table="classic-4")
    hint = {"board": BOARD, "at": moment(hours=-2)}
    report(laptop, hinted=[{"board": "other"}, *([hint] if hint_first else [])])
    phone.put("bests/", {"bests": {"classic-4": after["outcome"]["time"]}})
    report(phone, before, after)
    report(laptop, hinted=[hint])
    phone.put("bests/", {"bests": {"classic-4": after["outcome"]["time"]}})

    assert [game["outcome"]["hinted"] for game in history(phone)["games"]] == [False, True]
    assert phone.get("saves/").json()["bests"] == {"classic-4": before["outcome"]["time"]}
    assert [each["board"] for each in history(phone)["hinted"]] == [BOARD, "other"]


def test_a_history_is_merged_handed_over_and_deleted(phone, guest):
    game = reported("both", solved())
    report(phone, reported("both", log(0)))
    report(guest, game, reported("guests", log(1)), hinted=[{"board": "other"}])
    seen = history(phone)["revision"]

    merge_players(Player.objects.get(user=None), Player.objects.exclude(user=None).get())

    assert len(history(phone, since=seen)["games"]) == 2
    data = json.loads(phone.get("me/data/").getvalue())
    assert [each["replay"] for each in data["history"]] == [game["replay"], log(1)]
    assert [each["board"] for each in data["hinted"]] == ["other"]
    User.objects.get().delete()
    assert (Record.objects.count(), HintedBoard.objects.count()) == (0, 0)


def test_a_history_alone_does_not_keep_a_guest_who_is_gone(guest):
    play = guest.start("pipes", size=4)
    report(guest, reported(play.id, solved(play.header)))
    Player.objects.update(last_seen=timezone.now() - timedelta(days=400))
    cleanup.delete_empty_guests()
    assert not Player.objects.exists()
