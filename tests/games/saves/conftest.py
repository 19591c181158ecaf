import pytest

from accounts.models import User


@pytest.fixture
def ada(db):
    return User.objects.create_user("Ada", "ada@example.com")


@pytest.fixture
def phone(visit, ada):
    return visit(ada, HTTP_USER_AGENT="Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Safari/537.36")


@pytest.fixture
def laptop(visit, ada):
    return visit(ada)
