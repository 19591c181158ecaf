"""One attempt each, what is kept from those who have not finished, and the standings."""

import json

from django.test import TestCase

from accounts.data import delete_player
from games.models import Run
from leaderboard.desk.models import Kind
from rooms.challenges import attempts
from rooms.challenges.tasks import clear_out
from rooms.models import Member, NameReport
from rooms.reports import answer_report
from tests.accounts.forms import sign_in, sign_up
from tests.daily import attempting
from tests.leaderboard.desk.moderating import Moderator
from tests.plays import solving_moves
from tests.rooms.challenges.challenging import Sent
from tests.rooms.gathering import refusal, win


def test_each_starts_when_they_like_and_is_timed_by_the_server(sent, original, visit, clock):
    quick = sent.start(visit(), "Sam")
    win(quick, after=3_000)
    clock.advance(days=3)
    boastful = sent.start(visit(), "sam")
    boastful.finish(at=61_000)
    assert quick.header == boastful.header == original.header
    rows = sent.column("rank", "name", "outcome")
    times = [(rank, name, outcome["time"]) for rank, name, outcome in rows]
    assert times == [(1, "Sam", 3_000), (2, "Ada", 5_000), (3, "sam 2", 60_000)]


def test_a_score_that_is_sent_hours_late_gets_no_place(guest, stranger):
    sent = Sent(guest, run=guest.play("rush").id)

    run = sent.start(stranger).finish(at=3 * 3_600_000)

    assert run["reason_code"] == "late"
    assert sent.column("rank") == [(1,), (None,)]


def test_starting_again_gives_the_same_attempt(sent, guest, stranger):
    play = sent.start(stranger)
    win(play)
    again = stranger.post(f"{sent.path}attempt/", {"name": "Other"})
    assert (again.status_code, again.json()["id"]) == (200, play.id)
    assert refusal(guest.post(f"{sent.path}attempt/")) == (409, "own_challenge")
    assert sent.column("name") == [("Ben",), ("Ada",)]


def test_no_route_shows_a_solution_to_one_who_has_not_finished(sent, original, visit, stranger):
    rival = sent.start(visit(), "Cy")
    win(rival)
    secrets = [original.id, rival.id, '"cw"']

    def all_that_is_shown():
        paths = [sent.path, f"rooms/{sent.code}/", f"rooms/{sent.code}/rounds/1/replays/"]
        answers = [stranger.get(path) for path in [*paths, "me/challenges/"]]
        assert [answer.status_code for answer in answers] == [200, 404, 404, 200]
        for number in (1, 2):
            assert refusal(stranger.get(f"{sent.path}players/{number}/replay/")) == (403, "not_yet")
        return "".join(answer.text for answer in answers)

    before = all_that_is_shown()
    assert not [text for text in [*secrets, original.header["board"]] if text in before]
    play = sent.start(stranger)
    assert not [text for text in secrets if text in all_that_is_shown()]
    assert refusal(rival.visitor.get(f"{sent.path}players/3/replay/")) == (404, "not_found")
    assert stranger.get(f"runs/{original.id}/").status_code == 404

    stranger.delete(f"{sent.path}attempt/")
    replays = [stranger.get(f"{sent.path}players/{n}/replay/").json()["replay"] for n in (1, 2)]
    assert replays == [original.replay, rival.replay]
    assert refusal(play.send(solving_moves(play.header))) == (409, "ended")
    assert sent.column("rank", "name") == [(1, "Cy"), (2, "Ada"), (None, "Ben")]


def test_the_ghost_is_only_a_count_of_joined_tiles(sent):
    pace = sent.read()["pace"]
    assert (pace["whole"], pace["steps"][0][0], pace["steps"][-1]) == (16, 0, [5_000, 16])


def test_an_attempt_goes_on_no_table_and_leaves_the_daily_alone(sent, stranger):
    daily = attempting.begin(stranger)
    play = sent.start(stranger)
    win(play)
    assert refusal(play.enter()) == (409, "not_for_tables")
    assert daily.read()["status"] == "playing"


def test_a_hinted_attempt_has_no_place(sent, stranger):
    play = sent.start(stranger)
    play.finish([[1, "hint"], *solving_moves(play.header)])
    assert sent.column("rank", "remark") == [(1, ""), (None, "unranked")]


def test_the_sender_is_told_of_new_results_until_they_have_looked(sent, guest, stranger):
    def new_to(visitor):
        [listed] = visitor.get("me/challenges/").json()["challenges"]
        return [row["name"] for row in listed["standings"] if row["new"]]

    assert stranger.get("me/challenges/").json() == {"challenges": []}
    win(sent.start(stranger))
    sent.read(stranger)
    assert (new_to(guest), new_to(guest), new_to(stranger)) == (["Ben"], ["Ben"], [])
    sent.read(guest)
    assert new_to(guest) == []


def test_a_full_challenge_takes_nobody_new(sent, visit, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_ATTEMPTS", 1)
    sent.start(visit())
    assert refusal(visit().post(f"{sent.path}attempt/", {"name": "Cy"})) == (409, "challenge_full")


def test_signing_up_in_mid_attempt_keeps_it_under_the_new_name(sent, stranger):
    play = sent.start(stranger)
    sign_up(stranger, "Bea")
    win(play)
    assert sent.column("rank", "name") == [(1, "Bea"), (2, "Ada")]


def test_signing_in_is_no_way_to_a_second_attempt(sent, visit):
    account, phone = visit(), visit()
    sign_up(account, "Bea")
    first = sent.start(account)
    win(first, after=9_000)
    win(sent.start(phone), after=1_000)
    sign_in(phone, "Bea")
    assert sent.column("rank", "name") == [(1, "Ada"), (2, "Bea")]
    assert sent.read(phone)["run"]["id"] == first.id


def test_a_sender_who_played_it_as_a_guest_has_one_row(sent, guest, visit):
    sign_up(guest, "Ada")
    phone = visit()
    win(sent.start(phone))
    sign_in(phone, "Ada")
    assert sent.column("name", "sender") == [("Ada", True)]
    assert sent.read(phone)["mine"]


def test_anyone_can_report_a_name(sent, stranger):
    assert stranger.post(f"{sent.path}players/1/reports/", {"comment": "Rude"}).status_code == 201
    assert NameReport.objects.get().name == "Ada"


def test_a_deleted_sender_takes_the_challenge_along(sent, original, stranger):
    play = sent.start(stranger)
    delete_player(Run.objects.get(id=original.id).player)
    assert refusal(stranger.get(sent.path)) == (404, "no_such_challenge")
    assert stranger.get("me/challenges/").json() == {"challenges": []}
    assert win(play)["status"] == "verified"
    clear_out()
    assert not Member.objects.exists()


def test_the_download_has_what_was_sent_and_not_the_others_names(sent, guest, stranger, original):
    win(sent.start(stranger))
    text = guest.get("me/data/").getvalue().decode()
    [challenge] = json.loads(text)["challenges"]
    assert (challenge["code"], challenge["run"]) == (sent.code, original.id)
    assert "Ben" not in text


def test_a_deleted_player_leaves_the_standings(sent, stranger):
    play = sent.start(stranger)
    win(play)
    delete_player(Run.objects.get(id=play.id).player)
    assert sent.column("rank", "name") == [(1, "Ada")]


def test_a_blocked_name_is_replaced_in_the_standings(sent, guest, stranger):
    win(sent.start(stranger, "Rude"))
    guest.post(f"{sent.path}players/2/reports/")
    with TestCase.captureOnCommitCallbacks(execute=True):
        answer_report(Kind.BLOCK, NameReport.objects.get(), Moderator().user, reason="Rude.")
    [(renamed,), (sender,)] = sent.column("name")
    assert (renamed.split()[0], sender) == ("Player", "Ada")
