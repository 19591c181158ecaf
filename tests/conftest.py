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
