from leaderboard.desk.models import Report
from rooms.models import NameReport
from tests.duels.duelling import Pair, rating_of, swept
from tests.leaderboard.desk.moderating import QUEUE
from tests.rooms.gathering import refusal, win


def report(visitor, pair, about="run"):
    return visitor.post(f"{pair.path}reports/", {"about": about, "comment": "Too good."})


def test_a_reported_opponent_is_watched_at_the_desk_and_can_lose_the_duel(ada, ben, moderator):
    pair = Pair(ada, ben)
    slow = pair.win_round(ada, lambda play: win(play, after=9_000))
    quick = pair.win_round(ada)

    assert [report(ben, pair).json()["new"] for _ in range(2)] == [True, False]

    assert (moderator.listed(), rating_of(ada) > 1500) == ([quick.id], True)
    assert f"{QUEUE}{slow.id}/" in moderator.get(f"{QUEUE}{quick.id}/").text
    assert moderator.get(f"{QUEUE}{slow.id}/").context["watched"] == {"replay": slow.replay}
    moderator.act("hide", slow)
    swept()
    assert pair.sides("result") == ["lost", "won"]


def test_the_desk_opens_no_other_private_run_and_no_duel_before_its_end(ada, ben, moderator):
    alone, in_duel = ada.play("pipes"), Pair(ada, ben).win_round(ada)

    for play in (alone, in_duel):
        assert moderator.get(f"{QUEUE}{play.id}/").status_code == 404


def test_only_a_player_reports_and_only_what_there_is(ada, ben, cy):
    pair = Pair(ada, ben).won_by(ada)

    assert refusal(report(cy, pair)) == (403, "not_member")
    assert refusal(report(ada, pair)) == (409, "no_game")
    assert report(ada, pair, "name").status_code == 201
    assert (NameReport.objects.get().name, Report.objects.count()) == ("Ben", 0)
