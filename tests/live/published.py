"""For tests below the server: `from tests.live.published import published`."""

import json
from types import SimpleNamespace

import pytest


@pytest.fixture
def published(monkeypatch):
    """What has been published and committed, each with `topic`, `data`, `to`, `at`, `dismisses`."""
    items = []
    carrier = SimpleNamespace(send=lambda line: items.extend(json.loads(line)))
    monkeypatch.setattr("config.news.carrier", lambda: carrier)
    return items
