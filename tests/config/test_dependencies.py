"""The development packages must not hide one that an operator's install lacks."""

import ast
import sys
import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.site import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
DECLARED = [Requirement(line) for line in PROJECT["project"]["dependencies"]]


def imported_packages():
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.Import):
                    yield from (alias.name.partition(".")[0] for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield node.module.partition(".")[0]


def pins(file):
    lines = map(Requirement, (ROOT / file).read_text().splitlines())
    return {pin.name: str(pin.specifier).removeprefix("==") for pin in lines}


def with_all_they_need(requirements):
    waiting, found = list(requirements), set()
    while waiting:
        if (requirement := waiting.pop()) in found:
            continue
        found.add(requirement)
        extras = [{"extra": extra} for extra in ["", *requirement.extras]]
        for needed in map(Requirement, metadata.requires(requirement.name) or []):
            if not needed.marker or any(map(needed.marker.evaluate, extras)):
                waiting.append(needed)
    return found


def test_every_package_that_the_source_imports_is_declared():
    declared = {canonicalize_name(requirement.name) for requirement in DECLARED}
    providers = metadata.packages_distributions()
    foreign = set(imported_packages()) - sys.stdlib_module_names - set(PACKAGES)
    assert "django" in foreign
    assert {
        name for name in foreign if declared.isdisjoint(map(canonicalize_name, providers[name]))
    } == set()


def test_the_pins_hold_all_that_the_site_and_its_redis_transport_need():
    pinned = pins("requirements.txt")
    assert [
        str(needed)
        for needed in with_all_they_need([*DECLARED, Requirement("kombu[redis]")])
        if (version := pinned.get(canonicalize_name(needed.name))) is None
        or version not in needed.specifier
    ] == []


def test_the_tests_run_on_the_versions_that_operators_install():
    assert pins("requirements.txt").items() <= pins("requirements-dev.txt").items()


def test_no_lock_file_names_a_registry():
    for file in ["requirements.txt", "requirements-dev.txt"]:
        assert "://" not in (ROOT / file).read_text()
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
