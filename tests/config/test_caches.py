import pytest
from django.core.cache import cache as sites_cache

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


def use_every_method(cache):
    assert (cache.add("name", "Ada"), cache.add("name", "Grace")) == (True, False)
    cache.set_many({"score": 1, "gone": 2})
    assert (cache.incr("score", 4), cache.touch("score"), cache.delete("gone")) == (5, True, True)
    assert cache.get_many(["name", "score", "gone"]) == {"name": "Ada", "score": 5}
    assert [cache.spend({"own": 1, "all": 9}, 60) for _ in range(2)] == [True, False]
    assert cache.count({"all": 10, "bytes": 7}, 60) == [11, 7]
    assert cache.count({"bytes": -7}, 60) == [0]
    cache.clear()
    assert not cache.has_key("name")


def test_every_method_works_without_redis(without_redis):
    use_every_method(without_redis)


@pytest.mark.django_db
def test_every_method_works_on_the_sites_cache(caplog):
    """In the run on PostgreSQL, that is Redis."""
    use_every_method(sites_cache)
    assert not caplog.records
