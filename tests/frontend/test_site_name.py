import os
import subprocess
import sys

import pytest

from frontend.offline import offline_pages
from frontend.release import FOLDER


@pytest.mark.parametrize("address", [*offline_pages(), "/manifest.webmanifest"])
def test_a_page_has_the_operators_name_as_text(client, settings, address):
    settings.SITE_NAME = "Rohr & <Co>"
    page = client.get(address).text
    assert "Pipeyard" not in page
    assert "&amp;amp;" not in page
    assert ("Rohr & <Co>" in page) == address.endswith("webmanifest")
    assert "Rohr &" in page


def test_no_template_or_script_has_a_name_of_its_own():
    files = [*(FOLDER / "templates").rglob("*.*"), *(FOLDER / "static").rglob("*.js")]
    assert [path for path in files if "Pipeyard" in path.read_text()] == []


def test_the_setting_names_mails_and_authenticator_entries():
    code = (
        "from config.settings import *\n"
        "print(ACCOUNT_EMAIL_SUBJECT_PREFIX, DEFAULT_FROM_EMAIL, MFA_TOTP_ISSUER, sep='|')"
    )
    env = os.environ | {"PIPEYARD_NAME": " Pipes,\n Inc "}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed == 'Pipes, Inc: |"Pipes, Inc" <pipeyard@localhost>|Pipes, Inc\n'
