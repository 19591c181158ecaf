"""A round may close on a player who goes on offline."""

import pytest

from tests.games.saves.saving import report, reported
from tests.plays import scoring_moves


@pytest.mark.parametrize("order", [1, -1])
def test_the_game_as_it_was_played_wins_over_the_log_that_was_cut_off(gather, order):
    party = gather(1, "rush")
    (ada,) = party.begin()
    whole = {**ada.header, "moves": scoring_moves(ada.header)}
    ada.send(whole["moves"][:-1])
    ada.wait_until(5_000)
    party.host.delete(f"{party.path}rounds/1/")
    played, cut_off = reported(ada.id, whole), reported(ada.id, ada.read()["replay"])
    assert played["outcome"]["score"] > cut_off["outcome"]["score"]

    for game in [played, cut_off][::order] * 2:
        report(party.host, game)

    games = party.host.get("history/").json()["games"]
    assert [(game["id"], game["outcome"]) for game in games] == [(ada.id, played["outcome"])]
    assert party.host.get(f"history/{ada.id}/").json()["replay"] == whole
