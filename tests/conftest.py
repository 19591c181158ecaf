"""Fixtures for every test. Tasks run at once, inside the request that queues them."""

import pytest
import time_machine
from django.core.cache import cache

from tests.players import Clock, Visitor


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture
def clock():
    with time_machine.travel(Clock.START, tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def visit(db, clock):
    """Opens another browser: `visit()` as a guest, `visit(user)` signed in."""
    return lambda user=None, **request_defaults: Visitor(user, clock, **request_defaults)


@pytest.fixture
def guest(visit):
    return visit()


@pytest.fixture
def stranger(visit):
    return visit()


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `scripts/test --quick`")
    config.addinivalue_line("markers", "database: run a second time, on PostgreSQL and Redis")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        starts_site = any(hasattr(item.module, name) for name in ("running_site", "prepared_site"))
        starts_site = starts_site or "live_server" in item.fixturenames
        has_database = {"db", "transactional_db"} & {*item.fixturenames}
        if starts_site:
            item.add_marker("slow")
        if starts_site or has_database or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    if report.skipped:
        report.outcome = "failed"
        report.longrepr = f"A skipped test is a failure: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report
