from zoneinfo import ZoneInfo

import pytest

from accounts.models import User
from tests.accounts.forms import PASSWORD


@pytest.fixture
def zone(settings):
    """Sets the operator's zone."""
    return lambda name: setattr(settings, "DAILY_ZONE", ZoneInfo(name))


@pytest.fixture
def user(db):
    return User.objects.create_user("Ada", "ada@example.com", PASSWORD)
