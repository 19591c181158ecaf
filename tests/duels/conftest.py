import pytest

from accounts.models import User
from tests.leaderboard.desk.moderating import Moderator


@pytest.fixture
def account(visit):
    def sign_up(name, country="DE"):
        visitor = visit(User.objects.create(username=name))
        assert visitor.put("me/", {"country": country}).status_code == 200
        return visitor

    return sign_up


@pytest.fixture
def ada(account):
    return account("Ada")


@pytest.fixture
def ben(account):
    return account("Ben", "FR")


@pytest.fixture
def cy(account):
    return account("Cy")


@pytest.fixture
def moderator(db, clock):
    return Moderator()
