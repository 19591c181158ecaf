"""The Python rules: replaying Pipe Rush's full hour, and dealing. `python -m benchmarks.rules`"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.figures import report
from games.rules.deal import deal
from games.rules.grade import deal_ranked
from games.rules.replay import replay

HOUR = Path(__file__).parent.parent / "tests" / "vectors" / "hour.jsonl"
ARCADE_HOUR = HOUR.with_name("arcade-hour.jsonl")
DEALS = 200


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def replay_hour(line: str, target: int = 15) -> bool:
    vector = json.loads(line)
    if replay(vector["replay"]) != vector["outcome"]:
        sys.exit(f"{vector['name']} has the wrong outcome.")
    # Turn about, so that both meet the same noise.
    times = [
        (cpu_ms(lambda: json.loads(line)), cpu_ms(lambda: replay(vector["replay"])))
        for _ in range(40)
    ]
    reading, playing = map(min, zip(*times, strict=True))
    what = f"{vector['name']}, replayed in {playing:.1f} ms and read in {reading:.2f} ms"
    return report(what, playing / reading, target, "times json.loads")


def deal_wrapped(dealer: Callable[..., str]) -> bool:
    spent = cpu_ms(lambda: [dealer("pipes", 12, seed=seed, wrap=True) for seed in range(DEALS)])
    return report(f"{dealer.__name__}, 12x12 wrapped", spent / DEALS, 20, "ms a board")


if __name__ == "__main__":
    results = [
        *map(replay_hour, HOUR.read_text().splitlines()),
        replay_hour(ARCADE_HOUR.read_text(), 20),
        *map(deal_wrapped, (deal, deal_ranked)),
    ]
    sys.exit(not all(results))
