import pytest

from tests.rooms.gathering import Party


@pytest.fixture
def gather(visit):
    return lambda count=3, *more, **settings: Party(
        [visit() for _ in range(count)], *more, **settings
    )


@pytest.fixture
def party(gather):
    """Ada, the host, with Ben and Cy."""
    return gather()
