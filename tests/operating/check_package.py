"""Installs that run outside the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import requests

from tests.site import ROOT, Site
from tests.web import WebPlayer

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
CLAIMED = re.findall(r"Python :: (3\.\d+)", " ".join(PROJECT["project"]["classifiers"]))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
PAGES = ["/", "/rush/", "/pipes/", "/connect/", "/daily/", "/leaderboard/", "/accounts/login/"]


def run(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*args):
    run(sys.executable, "-m", "uv", *args)


def python_of(version):
    """One from pyenv if it has that version. Otherwise uv finds or fetches one."""
    if shutil.which("pyenv"):
        found = Path(run("pyenv", "root").strip()).glob(f"versions/{version}.*/bin/python")
        return next(found, version)
    return version


def assert_serves_when_installed(source, version, folder):
    venv = folder / "venv"
    uv("venv", "--python", python_of(version), venv)
    uv("pip", "install", "--python", venv, "--constraint", "requirements.txt", source)

    installed = venv / "lib" / f"python{version}" / "site-packages"
    tracked = run("git", "ls-files", *PACKAGES).splitlines()
    assert [name for name in tracked if not (installed / name).exists()] == []

    site = Site(folder, HOME=str(folder), PIPEYARD_DATA="", PYTHONPATH="")
    site.command, site.cwd = [venv / "bin" / "pipeyard"], folder
    site.start()
    try:
        for path in PAGES:
            page = requests.get(site.url + path, timeout=30)
            files = re.findall(r'"(/static/[^"]+\.\w+)"', page.text)
            assert (page.status_code, bool(files)) == (200, True), path
            for file in files:
                assert requests.get(site.url + file, timeout=30).status_code == 200, file
        assert WebPlayer(site.url).play("Ada")["ranks"]["world"] == 1
    finally:
        assert site.stop() == 0
    assert (folder / ".local/share/pipeyard/pipeyard.sqlite3").exists()
    assert site.console.read_text().count("\n") == 1, site.console.read_text()


@pytest.mark.parametrize("version", [CLAIMED[0], CLAIMED[-1]])
def test_the_wheel_serves_on_the_oldest_and_newest_python(version, tmp_path):
    uv("build", "--out-dir", tmp_path / "dist")
    [wheel] = (tmp_path / "dist").glob("*.whl")
    assert_serves_when_installed(wheel, version, tmp_path)


def test_an_install_from_a_git_url_serves(tmp_path):
    head = run("git", "rev-parse", "HEAD").strip()
    assert_serves_when_installed(f"git+{ROOT.as_uri()}@{head}", CLAIMED[0], tmp_path)
