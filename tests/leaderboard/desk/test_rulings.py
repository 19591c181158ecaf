import pytest

from accounts.data import player_data
from accounts.models import Player, User
from accounts.players import merge_players
from games.models import Run
from leaderboard.desk.models import Case, Report, Ruling
from leaderboard.desk.tasks import finish_rulings
from tests.daily.attempting import solve, streak, times
from tests.leaderboard.desk.moderating import ENTRIES, QUEUE, report, rows, score, scripted


def test_hiding_brings_back_the_next_best_in_both_tables(moderator, guest, stranger):
    score(guest, "Ada", 50)
    best = score(guest, "Ada", 100)

    assert moderator.act("hide", best, "Played by a script") == "Hide: 1 done."

    assert rows(guest) == rows(guest, country="DE") == [("Ada", 50)]
    assert best.read()["review"] == {
        "visibility": "hidden",
        "notice": "A moderator took this game off the tables. Reason: Played by a script",
    }
    seen = stranger.get(f"runs/{best.id}/").json()
    assert (seen["review"], seen["entry"]) == (None, None)


def test_entering_a_hidden_run_again_leaves_it_hidden(moderator, guest):
    play = score(guest, "Ada")
    moderator.act("hide", play)
    play.enter("Eve", "FR")
    assert rows(guest) == []


def test_restoring_and_undoing_that(moderator, guest):
    play = score(guest, "Ada")
    moderator.act("hide", play)
    moderator.act("restore", play)
    assert (rows(guest), play.read()["review"]) == ([("Ada", 50)], None)
    moderator.undo("restore")
    assert rows(guest) == []


@pytest.mark.parametrize("kind", ["hide", "rename", "block", "bar"])
def test_undoing_leaves_things_as_they_were(moderator, guest, stranger, kind):
    other = score(guest, "ADA", 50, "FR")
    play = score(guest, "Ada", 100)
    report(stranger, play, "name")

    def state():
        return guest.table(), guest.table(country="FR"), play.read(), moderator.listed()

    before = state()
    moderator.act(kind, play)
    assert rows(guest) != [("Ada", 100)]
    # Hiding one run leaves the reported name on show.
    assert moderator.listed() == ([other.id] if kind == "hide" else [])
    assert moderator.undo(kind) == "Undo: 1 done."
    assert state() == before


def test_the_log_keeps_who_when_and_why(moderator, guest, clock):
    moderator.act("hide", score(guest, "Ada"), "Looks wrong")
    clock.advance(hours=1)
    moderator.undo("hide", "It was fine")
    moderator.user.delete()

    line = Ruling.objects.get()
    assert (line.made_by, line.reason, line.made_at.hour) == ("Mo", "Looks wrong", 12)
    assert (line.undone_by, line.undo_reason, line.undone_at.hour) == ("Mo", "It was fine", 13)


def test_a_rename_holds_for_that_player_alone_now_and_later(moderator, guest, stranger):
    play = score(guest, "Rude", 50)
    moderator.act("rename", play, "Not for children", new_name=" Polite ")
    play.enter("Rude")
    score(guest, "RUDE", 100)
    score(stranger, "Rude", 50)

    assert rows(guest) == [("Polite", 100), ("Rude", 50)]
    assert play.read()["review"]["notice"].endswith("on the tables. Reason: Not for children")


def test_renaming_an_account_leaves_its_sign_in_name(moderator, visit):
    user = User.objects.create_user("Rude")
    player = visit(user)
    play = score(player, "Rude")
    moderator.act("rename", play)

    [(name, _)] = rows(player)
    assert name.startswith("Player ")
    assert player.get("me/").json()["name"] == "Rude"
    assert moderator.listed("/admin/desk/listedentry/", q=name.upper()) == [play.id]


def test_a_rename_cannot_take_a_registered_name(moderator, guest):
    assert "too like a registered" in moderator.act("rename", score(guest, "Ada"), new_name="MO")
    assert rows(guest) == [("Ada", 50)]


def test_a_blocked_name_leaves_every_table_and_is_refused(moderator, guest, stranger):
    play = score(guest, "Rude")
    other = stranger.play(mode="rush", name="ｒｕｄｅ")
    score(stranger, "Prudence")
    moderator.act("block", play, "A slur")

    assert (rows(guest), rows(guest, "rush-rush")) == ([("Prudence", 50)], [])
    assert other.read()["review"]["notice"].endswith("Reason: A slur")
    for name in ("RUDE", "Rudе"):  # the second ends in a Cyrillic letter
        assert "blocked that name" in play.enter(name).json()["error"]
    play.enter("Kind")
    assert rows(guest) == [("Kind", 50), ("Prudence", 50)]


def test_a_block_and_its_undoing_reach_a_table_that_has_no_row_yet(moderator, guest):
    play = scripted(guest, "Rude")
    assert moderator.listed(ENTRIES, q="rude") == [play.id]
    moderator.act("block", play)
    assert play.read()["review"]["visibility"] == "hidden"
    moderator.undo("block")
    assert play.read()["review"]["visibility"] == "held"


def test_a_block_hides_the_account_with_that_name(moderator, visit):
    player = visit(User.objects.create_user("Rude"))
    moderator.act("block", score(player, "Rude"))
    score(player, "Rude", 100)
    assert rows(player) == []


def test_a_bar_covers_later_games_and_follows_a_guest_into_an_account(moderator, guest, visit):
    moderator.act("bar", score(guest, "Ada"), "Scripts")
    later = score(guest, "Eve", 100)
    assert rows(guest) == []
    assert later.read()["review"]["notice"].endswith("barred you from the tables. Reason: Scripts")

    user = User.objects.create_user("Fresh")
    score(visit(user), "Fresh")
    merge_players(Run.objects.get(id=later.id).player, user.player)
    assert rows(guest) == []
    moderator.undo("bar")
    assert rows(guest) == [("Fresh", 100)]


def test_a_bar_that_a_crash_cut_short_is_finished(moderator, guest, clock, monkeypatch):
    play = score(guest, "Ada")
    with monkeypatch.context() as crashing:
        crashing.setattr("leaderboard.desk.rulings.spread", lambda ruling: None)
        moderator.act("bar", play)
    assert rows(guest) == [("Ada", 50)]
    clock.advance(minutes=2)
    finish_rulings()
    assert (rows(guest), Ruling.objects.get().spreading_since) == ([], None)


def test_undoing_a_bar_leaves_what_was_hidden_or_held_for_another_reason(moderator, guest):
    score(guest, "Ada", 50)
    hidden, held = score(guest, "Ada", 100), scripted(guest, "Ada")
    moderator.act("hide", hidden)
    moderator.act("bar", held)
    assert moderator.listed() == []
    moderator.undo("bar")
    assert (rows(guest), rows(guest, "classic-4")) == ([("Ada", 50)], [])
    assert moderator.listed() == [held.id]


def test_verifying_again_replaces_a_wrong_verdict_and_can_be_undone(moderator, guest):
    play = score(guest, "Ada")
    Run.objects.update(status="unranked", reason="Set aside", outcome=None)
    play.enter("Ada")
    assert rows(guest) == []

    moderator.act("verify", play)
    assert (play.read()["status"], rows(guest)) == ("verified", [("Ada", 50)])
    moderator.undo("verify")
    assert (play.read()["reason"], rows(guest)) == ("Set aside", [])


def test_a_daily_that_is_rejected_on_verifying_again_leaves_the_streak(moderator, guest):
    play = solve(guest, name="Ada")
    before = streak(guest)
    Run.objects.update(claimed_outcome={"status": "solved", "time": 1})
    moderator.act("verify", play)
    assert (play.read()["status"], streak(guest)[0], times(guest)["count"]) == ("rejected", 0, 0)
    moderator.undo("verify")
    assert (streak(guest), times(guest)["count"]) == (before, 1)


def test_verifying_again_finds_signs_but_keeps_an_approval(moderator, guest, settings):
    settings.FAIR_PLAY = False
    play = scripted(guest)
    settings.FAIR_PLAY = True
    moderator.act("verify", play)
    assert rows(guest, "classic-4") == []
    moderator.undo("verify")
    assert rows(guest, "classic-4") == [("Bot", None)]

    for kind in ("verify", "approve", "verify"):
        moderator.act(kind, play)
    assert rows(guest, "classic-4") == [("Bot", None)]


def test_verifications_are_undone_latest_first(moderator, guest):
    play = score(guest, "Ada")
    moderator.act("verify", play)
    moderator.act("verify", play)
    first = Ruling.objects.earliest("id")
    said = moderator.act_on_rows("/admin/desk/ruling/", "undo", [first.id], reason="No")
    assert "Undo that first" in said
    assert not Ruling.objects.exclude(undone_at=None).exists()


@pytest.mark.parametrize(
    ("kinds", "sentence"),
    [
        (["approve"], "not waiting"),
        (["restore"], "Nobody hid"),
        (["hide", "hide"], "already hidden"),
        (["bar", "bar"], "already barred"),
        (["block", "block"], "already blocked"),
        (["rename", "rename"], "already has that name"),
    ],
)
def test_an_action_that_would_change_nothing_is_refused(moderator, guest, kinds, sentence):
    play = score(guest, "Ada")
    assert sentence in [moderator.act(kind, play) for kind in kinds][-1]
    assert Ruling.objects.count() == len(kinds) - 1


def test_every_action_needs_a_reason(moderator, guest):
    play = score(guest, "Ada")
    page = moderator.post(f"{QUEUE}{play.id}/", {"kind": "hide", "reason": "  "})
    assert "Give a reason." in page.text
    assert not Ruling.objects.exists()


def test_a_player_can_download_and_delete_what_the_desk_holds(moderator, visit, guest):
    user = User.objects.create_user("Ada")
    player = visit(user)
    report(player, score(guest, "Eve"), comment="Odd")
    moderator.act("bar", scripted(player), "Scripts")

    data = player_data(Player.objects.get(user=user))
    assert [each["comment"] for each in data["reports"]] == ["Odd"]
    assert [(each["kind"], each["reason"]) for each in data["rulings"]] == [("bar", "Scripts")]
    assert len(data["flags"]) == 1

    user.delete()
    assert (Ruling.objects.count(), Report.objects.count()) == (0, 0)
    assert [case.shown_name for case in Case.objects.all()] == ["Eve"]


@pytest.mark.parametrize(
    ("fields", "error"),
    [({"kind": "rename", "new_name": "x"}, "2 to 20"), ({"kind": "restore"}, "Nobody hid")],
)
def test_a_refusal_shows_at_the_top_and_keeps_what_was_typed(moderator, guest, fields, error):
    page = moderator.post(f"{QUEUE}{score(guest, 'Ada').id}/", {"reason": "My words", **fields})
    assert page.text.index(error) < page.text.index("Why it is here")
    assert 'value="My words"' in page.text


def test_a_hidden_run_is_not_called_verified(moderator, guest, stranger):
    play = score(guest, "Ada")
    assert stranger.get(f"runs/{play.id}/").json()["kept_off"] is False
    moderator.act("hide", play)
    assert stranger.get(f"runs/{play.id}/").json()["kept_off"] is True
    assert "Verified" not in moderator.get(f"{QUEUE}{play.id}/").text
