"""Each install gives its `pipeyard` command. None has a package that only developers get."""

import re
import tomllib

import pytest

from tests.installs import install, run, uv
from tests.site import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
OLDEST, *_, NEWEST = re.findall(r"Python :: (3\.\d+)", " ".join(PROJECT["classifiers"]))
# It chooses among versions, and adds no package.
TESTED_VERSIONS = ["--constraint", "requirements.txt"]


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="session")
def from_wheel(wheel, tmp_path_factory):
    return install(tmp_path_factory.mktemp("wheel"), *TESTED_VERSIONS, wheel, python=OLDEST)


@pytest.fixture(scope="session")
def from_git(tmp_path_factory):
    url = f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD').strip()}"
    return install(tmp_path_factory.mktemp("git"), *TESTED_VERSIONS, url, python=OLDEST)


@pytest.fixture(scope="session")
def as_in_image(wheel, tmp_path_factory):
    """The Dockerfile's way: the pins, and nothing that the package asks for."""
    assert f"FROM python:{NEWEST}-" in (ROOT / "deploy" / "Dockerfile").read_text()
    what = ["--no-deps", "--requirement", "requirements.txt", wheel]
    return install(tmp_path_factory.mktemp("image"), *what, python=NEWEST)
