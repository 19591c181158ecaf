"""Working at the desk as a moderator's browser does."""

from django.test import Client

from accounts.models import User
from leaderboard.desk.models import Ruling
from leaderboard.desk.moderators import appoint
from tests.plays import scoring_moves, solving_moves

QUEUE = "/admin/desk/case/"
ENTRIES = "/admin/desk/listedentry/"
LOG = "/admin/desk/ruling/"
TABLES = "/admin/desk/listedtable/"


class Moderator(Client):
    def __init__(self, name="Mo"):
        super().__init__()
        self.user = User.objects.create_user(name, f"{name.lower()}@example.org")
        appoint(self.user)
        self.force_login(self.user)

    def act(self, kind, play, reason="Because", **more):
        """Act on one run from its page, and give what the desk then says."""
        return self._submit(f"{QUEUE}{play.id}/", {"kind": kind, "reason": reason, **more})

    def act_on_rows(self, page, action, ids, **fields):
        return self._submit(page, {"action": action, "_selected_action": ids, **fields})

    def undo(self, kind, reason="A mistake"):
        """Undo the latest action of a kind that is still in force."""
        ruling = Ruling.objects.filter(kind=kind, undone_at=None).latest("id")
        return self.act_on_rows(LOG, "undo", [ruling.id], reason=reason)

    def listed(self, page=QUEUE, **query):
        answer = self.get(page, query)
        assert answer.status_code == 200
        return [str(row.run_id) for row in answer.context["cl"].result_list]

    def _submit(self, page, fields):
        answer = self.post(page, fields, follow=True)
        assert answer.status_code == 200
        return " ".join(str(message) for message in answer.context["messages"])


def score(visitor, name, points=50, country="DE"):
    """An entry on rush-classic, of 50 or 100 points."""
    play = visitor.start()
    play.finish(scoring_moves(play.header, fast=points == 100))
    assert play.enter(name, country).status_code == 200
    return play


def scripted(visitor, name="Bot"):
    """An entry on classic-4 that is solved in an instant."""
    play = visitor.start("pipes")
    play.finish(solving_moves(play.header, start=50, gap=10))
    if name:
        assert play.enter(name).status_code == 200
    return play


def report(visitor, play, about="run", **more):
    return visitor.post(f"runs/{play.id}/reports/", {"about": about, **more})


def rows(visitor, table="rush-classic", **query):
    return [(row["name"], row["score"]) for row in visitor.table(table, **query)["results"]]
