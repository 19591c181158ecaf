"""Playing over HTTP against a running site, by the real clock."""

import requests

from games.rules.replay import replay
from tests.plays import scoring_moves
from tests.waiting import wait_for


class WebPlayer:
    """One browser. Paths follow /api/v1/."""

    def __init__(self, url, certificate=True):
        self.api = f"{url}/api/v1/"
        self.session = requests.Session()
        self.session.trust_env, self.session.verify = False, certificate
        self.session.headers["Origin"] = url
        self.call("GET", "me/")

    def request(self, method, path, body=None):
        headers = {"X-CSRFToken": self.session.cookies.get("csrftoken", "")}
        return self.session.request(method, self.api + path, json=body, headers=headers, timeout=30)

    def call(self, method, path, body=None):
        answer = self.request(method, path, body)
        answer.raise_for_status()
        return answer.json()

    def finish_game(self):
        """Start a game of Pipe Rush and end it at once with 100 points. Gives the run's id."""
        run = self.call("POST", "runs/", {"game": "rush", "mode": "classic"})
        self.call("POST", f"runs/{run['id']}/moves/", quick_finish(run))
        return run["id"]

    def verdict(self, run_id):
        def judged():
            run = self.call("GET", f"runs/{run_id}/")
            return run if run["status"] != "pending" else None

        return wait_for(judged, every=0.01)

    def play(self, name, country="DE"):
        """Put a game on the table, and give the run."""
        run_id = self.finish_game()
        self.call("PUT", f"runs/{run_id}/entry/", {"name": name, "country": country})
        return self.verdict(run_id)

    def table(self, name="rush-classic"):
        return self.call("GET", f"leaderboards/{name}/")["results"]


def quick_finish(run):
    """The request that ends a new run of Pipe Rush, too soon for the clock check to mind."""
    moves = scoring_moves(run["replay"], fast=True)
    return {"from": 0, "moves": moves, "outcome": replay({**run["replay"], "moves": moves})}
