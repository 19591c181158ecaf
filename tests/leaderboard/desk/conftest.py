import pytest

from tests.leaderboard.desk.moderating import Moderator


@pytest.fixture(autouse=True)
def _fair_play(settings):
    settings.FAIR_PLAY = True


@pytest.fixture
def moderator(db, clock):
    return Moderator()
