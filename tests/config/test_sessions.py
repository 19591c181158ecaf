import pytest


def test_a_session_is_read_until_it_expires(guest, stranger, clock, settings):
    guest.start()
    stranger.start()
    clock.advance(seconds=settings.SESSION_COOKIE_AGE - 1)
    assert guest.get("me/").json()["player"]
    clock.advance(seconds=1)
    assert stranger.get("me/").json()["player"] is None


@pytest.mark.parametrize("key", ["a" * 32, "abcdefgh\0", "' OR 1=1 --"])
def test_a_made_up_key_is_never_taken_on(guest, key):
    guest.client.cookies["sessionid"] = key
    assert guest.start().read()["mine"]
    assert guest.client.cookies["sessionid"].value != key
