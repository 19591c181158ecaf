"""Django's caches, with counters for limits, and able to do without Redis for a while."""

import json
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

REST_SECONDS = 2

Answer = TypeVar("Answer")


class LocalCache(LocMemCache):
    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, {**params, "OPTIONS": {"MAX_ENTRIES": 20_000}})

    def spend(self, allowances: Mapping[str, int], seconds: int) -> bool:
        """Add one to each counter in turn, but stop with False at one that passes its allowance."""
        return all(self._count(key, 1, seconds) <= allowed for key, allowed in allowances.items())

    def count(self, amounts: Mapping[str, int], seconds: int) -> list[int]:
        """Add an amount to each counter, and give their totals."""
        return [self._count(key, amount, seconds) for key, amount in amounts.items()]

    def spend_each(self, groups: Sequence[Mapping[str, int]], seconds: int) -> list[bool]:
        return [self.spend(allowances, seconds) for allowances in groups]

    def count_each(self, groups: Sequence[Mapping[str, int]], seconds: int) -> list[list[int]]:
        return [self.count(amounts, seconds) for amounts in groups]

    def _count(self, key: str, amount: int, seconds: int) -> int:
        try:
            return self.incr(key, amount)
        except ValueError:
            return amount if self.add(key, amount, seconds) else self._count(key, amount, seconds)


# ARGV has the seconds, and then as JSON the figures of each group. KEYS has all their counters.
_SPEND = """
local answers, before = {}, 0
for group, allowances in ipairs(cjson.decode(ARGV[2])) do
  answers[group] = true
  for index, allowed in ipairs(allowances) do
    local count = redis.call("INCR", KEYS[before + index])
    if count == 1 then redis.call("EXPIRE", KEYS[before + index], ARGV[1]) end
    if count > allowed then answers[group] = false break end
  end
  before = before + #allowances
end
return cjson.encode(answers)
"""

_COUNT = """
local answers, before = {}, 0
for group, amounts in ipairs(cjson.decode(ARGV[2])) do
  answers[group] = {}
  for index, amount in ipairs(amounts) do
    local key = KEYS[before + index]
    answers[group][index] = redis.call("INCRBY", key, amount)
    if redis.call("TTL", key) < 0 then redis.call("EXPIRE", key, ARGV[1]) end
  end
  before = before + #amounts
end
return cjson.encode(answers)
"""


class _CountingRedisCache(RedisCache):
    """Counts as `LocalCache` does, in one round trip."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(url, params)
        self._redis = Redis.from_url(url, **params.get("OPTIONS", {}))

    def spend_each(self, groups: Sequence[Mapping[str, int]], seconds: int) -> list[bool]:
        return self._run(_SPEND, groups, seconds)

    def count_each(self, groups: Sequence[Mapping[str, int]], seconds: int) -> list[list[int]]:
        return self._run(_COUNT, groups, seconds)

    def _run(self, script: str, groups: Sequence[Mapping[str, int]], seconds: int) -> list[Any]:
        keys = [self.make_key(key) for group in groups for key in group]
        figures = json.dumps([list(group.values()) for group in groups])
        answers: Any = self._redis.eval(script, len(keys), *keys, seconds, figures)
        return list(json.loads(answers))


class SharedCache(BaseCache):
    """Redis, or this process's memory for a moment after each failure, so nobody waits for it."""

    resting_until = 0.0

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._shared = _CountingRedisCache(server, params)
        self._local = LocalCache("fallback", {})

    def _ask(self, question: Callable[[_CountingRedisCache | LocalCache], Answer]) -> Answer:
        if time.monotonic() >= SharedCache.resting_until:
            try:
                return question(self._shared)
            except RedisError as error:
                SharedCache.resting_until = time.monotonic() + REST_SECONDS
                logger.warning("Redis is out of reach, so the cache is local: %s", error)
        return question(self._local)

    def spend(self, allowances: Mapping[str, int], seconds: int) -> bool:
        return self.spend_each([allowances], seconds)[0]

    def count(self, amounts: Mapping[str, int], seconds: int) -> list[int]:
        return self.count_each([amounts], seconds)[0]

    def spend_each(self, groups: Sequence[Mapping[str, int]], seconds: int) -> list[bool]:
        return self._ask(lambda cache: cache.spend_each(groups, seconds))

    def count_each(self, groups: Sequence[Mapping[str, int]], seconds: int) -> list[list[int]]:
        return self._ask(lambda cache: cache.count_each(groups, seconds))

    # What Django asks of a backend. `BaseCache` builds its other methods from these.

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask(lambda cache: cache.get(key, default, version))

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return self._ask(lambda cache: cache.add(key, value, timeout, version))

    def set(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._ask(lambda cache: cache.set(key, value, timeout, version))

    def touch(self, key: str, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._ask(lambda cache: cache.touch(key, timeout, version))

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        return self._ask(lambda cache: cache.incr(key, delta, version))

    def delete(self, key: str, version: int | None = None) -> bool:
        return self._ask(lambda cache: cache.delete(key, version))

    def clear(self) -> None:
        self._ask(lambda cache: cache.clear())
