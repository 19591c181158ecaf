import pytest

from config import caches
from tests.waiting import free_port


@pytest.fixture
def without_redis(monkeypatch):
    monkeypatch.setattr(caches.SharedCache, "resting_until", 0.0)
    cache = caches.SharedCache(f"redis://127.0.0.1:{free_port()}", {})
    yield cache
    caches.LocalCache("fallback", {}).clear()


def test_the_cache_works_on_without_redis_and_does_not_keep_asking(
    without_redis, monkeypatch, caplog
):
    monkeypatch.setattr(caches, "REST_SECONDS", 3600)
    without_redis.set("name", "Ada")
    assert without_redis.get("name") == "Ada"
    assert [without_redis.spend({"visits": 2}, 60) for _ in range(3)] == [True, True, False]
    assert len(caplog.records) == 1


def test_it_asks_redis_again_after_its_rest(without_redis, monkeypatch, caplog):
    monkeypatch.setattr(caches, "REST_SECONDS", 0)
    without_redis.get("name")
    without_redis.get("name")
    assert len(caplog.records) == 2
