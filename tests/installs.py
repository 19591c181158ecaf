"""Environments that hold only what an operator installs."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.site import ROOT


def run(*command, cwd=ROOT, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*args):
    run(sys.executable, "-m", "uv", *args)


def install(venv, *what, python=None):
    """Makes a new environment, and gives its `pipeyard` command. `what` is as for pip."""
    uv("venv", "--python", _python_of(python) if python else sys.executable, venv)
    uv("pip", "install", "--python", venv, *what)
    return venv / "bin" / "pipeyard"


def _python_of(version):
    """One from pyenv if it has that version. Otherwise uv finds or fetches one."""
    if shutil.which("pyenv"):
        found = Path(run("pyenv", "root").strip()).glob(f"versions/{version}.*/bin/python")
        return next(found, version)
    return version
