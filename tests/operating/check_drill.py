"""Games go on while real processes are killed. PIPEYARD_DRILL_ROUNDS makes it longer."""

import os
import signal

import psutil
import redis
import requests

from tests.operating.audit import Audit
from tests.operating.cluster import Cluster
from tests.operating.crowd import Crowd
from tests.operating.rounds import Rounds
from tests.processes import family, wait_until_gone
from tests.services import running_services
from tests.site import prepared_site
from tests.waiting import wait_for

ROUNDS = int(os.environ.get("PIPEYARD_DRILL_ROUNDS", "1"))


def kill_in_mid_task(group, audit):
    """Freeze the worker again and again, until it is caught with a run in its hands."""
    audit.wait_for_verdicts()

    def caught():
        os.killpg(group, signal.SIGSTOP)
        in_hand = audit.runs_in_hand()
        os.killpg(group, signal.SIGKILL if in_hand else signal.SIGCONT)
        return in_hand

    wait_for(caught, seconds=120)


def kill_everything(site):
    """The embedded default, with whatever was in its queue."""
    everything = family(site.process)
    for process in everything:
        process.kill()
    wait_until_gone(everything)
    site.process.wait()
    for message in (site.data / "queue").glob("*.msg"):
        message.unlink()


def health(site):
    return requests.get(f"{site.url}/healthz", timeout=30).json()


def test_nothing_acknowledged_is_lost_on_postgres_and_redis(from_wheel):
    with (
        running_services() as services,
        prepared_site(**services.env, PIPEYARD_RATE_LIMITS="0") as site,
        Cluster(site) as cluster,
    ):
        site.run_from(from_wheel)
        cluster.start_all(web=2, workers=2)
        audit = Audit(site)
        with Crowd(site.url, 4) as crowd:
            for _ in range(ROUNDS):
                crowd.wait_for_games()
                kill_in_mid_task(cluster.running["worker"].pid, audit)
                cluster.kill("worker")
                crowd.wait_for_games()
                cluster.start("worker")

                cluster.kill("web")
                cluster.start("web")
                cluster.wait_for_web()
                crowd.wait_for_games()

                # First a Redis that hangs, then one that is gone, then one that has forgotten all.
                services.redis.process.send_signal(signal.SIGSTOP)
                crowd.wait_for_games()
                assert health(site)["broker"] == "down"
                services.redis.crash()
                crowd.wait_for_games()
                assert health(site)["status"] == "degraded"
                services.redis.start()
                audit.wait_for_verdicts()
                redis.from_url(services.redis.url).flushall()
                crowd.wait_for_games()

                services.postgres.crash()
                assert health(site)["database"] == "down"
                services.postgres.start()
                crowd.wait_for_games()
        audit.check(crowd)
        wait_for(lambda: health(site)["status"] == "ok")


def test_nothing_acknowledged_is_lost_on_the_embedded_default(from_wheel):
    with prepared_site(DATABASE_URL="", PIPEYARD_RATE_LIMITS="0") as site:
        site.run_from(from_wheel)
        site.start()
        audit = Audit(site)

        def child(*, is_worker):
            """Only the worker leads a process group of its own."""
            children = psutil.Process(site.process.pid).children()
            return next(
                each for each in children if (os.getpgid(each.pid) == each.pid) == is_worker
            )

        with Crowd(site.url, 4) as crowd:
            for _ in range(ROUNDS):
                crowd.wait_for_games()
                kill_in_mid_task(child(is_worker=True).pid, audit)
                crowd.wait_for_games()

                child(is_worker=False).kill()
                crowd.wait_for_games()

                kill_everything(site)
                site.start()
                crowd.wait_for_games()
        audit.check(crowd)
        assert "locked" not in site.console.read_text()


def test_every_round_has_one_result_on_postgres_and_redis(from_wheel):
    with (
        running_services() as services,
        prepared_site(**services.env) as site,
        Cluster(site) as cluster,
    ):
        site.run_from(from_wheel)
        cluster.start_all(web=2, workers=2)

        def restart_web():
            cluster.start("web")
            cluster.wait_for_web()

        with Rounds(site, Audit(site)) as room:
            for _ in range(ROUNDS):
                # The sockets' processes die, and then the round is finished without Redis.
                room.count_down()
                room.get_under_way()
                room.move_through(lambda: cluster.kill("web"))
                restart_web()
                room.come_back()
                room.move_through(services.redis.crash)
                room.finish(2, 0, 1)
                services.redis.start()
                room.wait_for_result()

                # The countdown's task is lost. One player never finishes, and no web process
                # is there when time runs out.
                room.count_down()
                services.redis.crash()
                cluster.kill("worker")
                room.get_under_way()
                room.finish(1, 0)
                cluster.kill("web")
                services.redis.start()
                cluster.start("worker")
                room.wait_for_result()
                restart_web()
            room.check()


def test_every_round_has_one_result_on_the_embedded_default(from_wheel):
    with prepared_site(DATABASE_URL="") as site:
        site.run_from(from_wheel)
        site.start()
        with Rounds(site, Audit(site)) as room:
            for _ in range(ROUNDS):
                room.count_down()
                room.get_under_way()
                room.move_through(lambda: kill_everything(site))
                site.start()
                room.come_back()
                room.finish(1, 2, 0)
                kill_everything(site)
                site.start()
                room.wait_for_result()
            room.check()
