"""Django's caches, with a counter for rate limits, and able to do without Redis for a while."""

import logging
import time
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

REST_SECONDS = 2


class LocalCache(LocMemCache):
    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, {**params, "OPTIONS": {"MAX_ENTRIES": 20_000}})

    def spend(self, allowances: Mapping[str, int], seconds: int) -> bool:
        """Add one to each counter in turn, but stop with False at one that passes its allowance."""
        return all(self._count(key, seconds) <= allowed for key, allowed in allowances.items())

    def _count(self, key: str, seconds: int) -> int:
        try:
            return self.incr(key)
        except ValueError:
            return 1 if self.add(key, 1, seconds) else self._count(key, seconds)


# `LocalCache.spend` in one round trip.
_SPEND = """
for index, key in ipairs(KEYS) do
  local count = redis.call("INCR", key)
  if count == 1 then redis.call("EXPIRE", key, ARGV[1]) end
  if count > tonumber(ARGV[index + 1]) then return 0 end
end
return 1
"""


class _CountingRedisCache(RedisCache):
    @cached_property
    def _client(self) -> Redis:
        client: Redis = self._cache.get_client(write=True)
        return client

    def spend(self, allowances: Mapping[str, int], seconds: int) -> bool:
        keys = [self.make_key(key) for key in allowances]
        return bool(self._client.eval(_SPEND, len(keys), *keys, seconds, *allowances.values()))


def _with_fallback(name: str) -> Callable[..., Any]:
    def method(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SharedCache.resting_until:
            try:
                return getattr(_CountingRedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                SharedCache.resting_until = time.monotonic() + REST_SECONDS
                logger.warning("Redis is out of reach, so the cache is local: %s", error)
        return getattr(LocalCache("fallback", {}), name)(*args, **kwargs)

    return method


class SharedCache(_CountingRedisCache):
    """Redis, or this process's memory for a moment after each failure, so nobody waits for it."""

    resting_until = 0.0


for _name in (
    *("add", "get", "set", "touch", "delete", "has_key", "incr", "spend"),
    *("get_many", "set_many", "delete_many", "clear"),
):
    setattr(SharedCache, _name, _with_fallback(_name))
