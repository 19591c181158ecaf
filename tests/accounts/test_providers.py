from tests.accounts.forms import PROVIDER_KEYS
from tests.site import Site


def test_no_provider_is_offered_without_its_keys(guest):
    assert "Continue with" not in guest.client.get("/accounts/login/").text
    assert guest.client.get("/accounts/github/login/").status_code == 404


def test_with_keys_google_and_github_are_offered_and_a_new_player_chooses_a_name(tmp_path):
    site = Site(tmp_path, **PROVIDER_KEYS)
    site.manage("migrate")
    site.python("from tests.accounts.with_providers import check; check()")
