"""A room that plays a round through each fault, and what must hold of it afterwards."""

from tests.rooms.racing import Racer
from tests.waiting import wait_for

_OVER = "AFTER UPDATE OF state ON rooms_round FOR EACH ROW WHEN (NEW.state = 'over')"


class Rounds:
    def __init__(self, site, audit):
        self.audit, self.finishers = audit, []
        audit.note_writes("results", _OVER)
        self.racers = self.host, *guests = [Racer(site, name) for name in ("Ada", "Ben", "Cy")]
        code = self.host.open_room(grace=10)
        for guest in guests:
            guest.join(code)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for racer in self.racers:
            racer.hang_up()

    def count_down(self):
        self.host.ask("POST", "rounds/")

    def get_under_way(self):
        for racer in self.racers:
            racer.poll_for_run()
            racer.connect()
            racer.move(2)

    def move_through(self, fault):
        """The fault comes just after one answer, and while other moves are on their way."""
        first, *others = self.racers
        first.move()
        for racer in others:
            racer.send()
        fault()
        for racer in others:
            racer.take_answer_if_any()

    def come_back(self):
        for racer in self.racers:
            run = racer.ask()["run"]
            assert run["id"] == racer.run["id"]
            acknowledged = racer.acknowledged[run["id"]]
            assert run["replay"]["moves"][: len(acknowledged)] == acknowledged
            racer.connect()

    def finish(self, *order):
        for index in order:
            self.racers[index].finish()
        self.finishers.append([self.racers[index].name for index in order])

    def wait_for_result(self):
        """By the database, so that no request helps the round along."""
        unfinished = "SELECT id FROM rooms_round WHERE state != 'over'"
        wait_for(lambda: not self.audit.query(unfinished), seconds=120, every=0.2)

    def check(self):
        rounds = [id for [id] in self.audit.query("SELECT id FROM rooms_round ORDER BY number")]
        assert sorted(int(id) for [id] in self.audit.query("SELECT * FROM results")) == rounds
        for round, finishers in zip(rounds, self.finishers, strict=True):
            placed = self.audit.query(
                "SELECT rank, name FROM rooms_lane JOIN rooms_member m ON m.id = member_id "
                f"WHERE round_id = {round} AND rank IS NOT NULL ORDER BY rank"
            )
            assert placed == list(enumerate(finishers, 1))

        runs = len(self.racers) * len(rounds)
        assert self.audit.query("SELECT COUNT(*) FROM games_run") == [(runs,)]
        verdicts = self.audit.query("SELECT COUNT(*), COUNT(DISTINCT run) FROM verdicts")
        assert verdicts == [(runs, runs)]
        for racer in self.racers:
            for run, moves in racer.acknowledged.items():
                assert racer.call("GET", f"runs/{run}/")["replay"]["moves"] == moves
