"""The linter keeps the browser's folders in order. Here it is shown every import, to judge."""

import json
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ORDER = ["lib", "rules", "store", "draw", "board", "shell", "games/one", "features/one", "pages"]


@pytest.fixture
def refused(tmp_path):
    """Lints some modules with the project's settings, and names those that break a rule."""

    def lint(rule, modules):
        for settings in ROOT.glob("biome*.json"):
            shutil.copy(settings, tmp_path)
        for name, source in modules.items():
            path = tmp_path / "frontend/static" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source)
        command = [ROOT / "node_modules/.bin/biome", "lint", "--reporter=rdjson"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
        return {
            found["location"]["path"].removeprefix("frontend/static/")
            for found in json.loads(done.stdout)["diagnostics"]
            if found["code"]["value"].endswith(rule)
        }

    return lint


def path_to(target, folder):
    return "../" * len(Path(folder).parts) + target


@pytest.mark.parametrize("statement", ['import "{}";', 'import("{}");', 'export * from "{}";'])
def test_a_folder_imports_only_from_those_before_it(refused, statement):
    modules, backwards = {}, set()
    for (here, folder), (there, target) in product(enumerate(ORDER), repeat=2):
        path = "./a.js" if here == there else path_to(f"{target}/a.js", folder)
        modules[f"{folder}/to-{there}.js"] = statement.format(path)
        if there > here:
            backwards.add(f"{folder}/to-{there}.js")

    assert refused("noRestrictedImports", modules) == backwards


def test_no_feature_imports_another(refused):
    apart = {
        "features/one/near.js": 'import "../two/a.js";',
        "features/one/far.js": 'import "../../features/two/a.js";',
        "features/one/late.js": 'import("../two/a.js");',
        "features/one/inner/deep.js": 'import "../../two/a.js";',
    }
    own = {"features/one/inner/up.js": 'import "../near.js";'}

    assert refused("noRestrictedImports", apart | own) == set(apart)


def test_only_pages_look_up_ids(refused):
    source = 'import {{ {} }} from "{}";'
    dom = {folder: path_to("lib/dom.js", folder) for folder in ORDER} | {"lib": "./dom.js"}
    modules = {
        f"{folder}/{name}.js": source.format(name, dom[folder])
        for folder, name in product(ORDER, ["byId", "part"])
    }

    assert refused("noRestrictedImports", modules) == {f"{each}/byId.js" for each in ORDER[:-1]}


def test_modules_do_not_import_each_other(refused):
    cycle = {"shell/a.js": 'import "./b.js";', "shell/b.js": 'import "./a.js";'}

    assert refused("noImportCycles", cycle | {"shell/c.js": 'import "./a.js";'}) == set(cycle)
