"""Players who keep playing through faults, as pages do, and note what was acknowledged."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.waiting import wait_for
from tests.web import WebPlayer, quick_finish

COUNTRIES = ["DE", "FR", "JP"]
PUZZLE = {"version": 1, "game": "connect", "board": "3x3:9d8a6cc41"}


class Crowd:
    def __init__(self, url, size):
        self.players = [WebPlayer(url) for _ in range(size)]
        self.finished = {}  # Each run whose end was acknowledged, and the score it claimed.
        self.prompt = set()  # Those whose end was taken at the first attempt.
        self.entered = {}
        self.saved = {}
        self._leaving = threading.Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.players))
        self._playing = [
            self._threads.submit(self._play, *each) for each in enumerate(self.players)
        ]
        return self

    def __exit__(self, *_):
        self._leaving.set()
        self._threads.shutdown()
        for playing in self._playing:
            playing.result()

    def wait_for_games(self, more=10):
        goal = len(self.entered) + more

        def reached():
            for playing in self._playing:
                assert not playing.done(), playing.result()
            return len(self.entered) >= goal

        wait_for(reached, seconds=120)

    def _play(self, number, player):
        revision = 0
        for game in itertools.count(1):
            run, _ = _deliver(player, "POST", "runs/", {"game": "rush", "mode": "classic"})
            path, end = f"runs/{run['id']}/", quick_finish(run)
            _, attempts = _deliver(player, "POST", f"{path}moves/", end)
            self.finished[run["id"]] = end["outcome"]["score"]
            if attempts == 1:
                self.prompt.add(run["id"])

            # Names come round again, so that rows are replaced as well as added.
            entry = {"name": f"P{number} {game % 15}", "country": COUNTRIES[game % 4 % 3]}
            _deliver(player, "PUT", f"{path}entry/", entry)
            self.entered[run["id"]] = entry

            replay = {**PUZZLE, "moves": [[time, "cw", 0] for time in range(game)]}
            save = {"revision": revision, "replay": replay, "clock": game}
            revision = _deliver(player, "PUT", "saves/connect/", save)[0]["revision"]
            self.saved[player] = replay
            if self._leaving.wait(0.3):
                return


def _deliver(player, *request):
    """The answer, and how many attempts it took. Only an outage may make one fail."""
    attempts = 0

    def attempt():
        nonlocal attempts
        attempts += 1
        try:
            answer = player.request(*request)
        except requests.RequestException:
            return None
        assert answer.ok or answer.status_code == 503, (request, answer.status_code, answer.text)
        return answer.json() if answer.ok else None

    return wait_for(attempt, seconds=90, every=0.2), attempts
