"""The release whose programs and data must keep working, installed from the git history."""

from types import SimpleNamespace

import pytest

from tests.installs import install, run

RELEASE = "a14d02e"


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """`source` is its tree, and `program` its `pipeyard` command, on its own pins."""
    folder = tmp_path_factory.mktemp("release")
    source = folder / "source"
    run("git", "archive", "--prefix=source/", f"--output={folder}/source.tar", RELEASE)
    run("tar", "--extract", "--file=source.tar", cwd=folder)
    program = install(folder / "venv", "--requirement", source / "requirements.txt", source)
    return SimpleNamespace(source=source, program=program, python=program.with_name("python"))
