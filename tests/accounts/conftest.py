import pytest

from tests.accounts.forms import sign_up


@pytest.fixture
def ada(visit):
    """A browser in which Ada has just signed up."""
    visitor = visit()
    assert sign_up(visitor).status_code == 302
    return visitor
