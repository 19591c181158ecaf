import pytest

from tests.rooms.challenges.challenging import Sent
from tests.rooms.gathering import win


@pytest.fixture
def original(guest):
    """Ada's run, solved in five seconds."""
    play = guest.start("pipes")
    win(play, after=5_000)
    return play


@pytest.fixture
def sent(guest, original):
    return Sent(guest, run=original.id)
