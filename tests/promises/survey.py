"""Prints, as JSON, what other programs can use of the Pipeyard that this Python imports.

With no argument it finds the names, commands and addresses itself. Given the file of an earlier
survey, it looks up the ones in there, and leaves out those that are gone.
"""

import ast
import inspect
import itertools
import json
import os
import sys
from contextlib import suppress
from functools import reduce
from importlib import import_module
from pathlib import Path
from unittest import mock

import django
from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.urls import Resolver404, get_resolver, resolve
from django.utils.regex_helper import normalize

PACKAGES = ("accounts", "config", "daily", "frontend", "games", "leaderboard")
# One of these fits each gap in a route.
FILLINGS = ["1", "0b6f2c0e-5a57-4d1c-9d0b-3f1e8c7a2b64", "2027-01-31", "desk", "accounts"]
FALLBACKS = {"no_such_route", "catch_all_view"}


def defined_names(statements, prefix):
    for node in statements:
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                yield prefix + name
            case ast.ClassDef(name=name):
                yield prefix + name
                yield from defined_names(node.body, f"{prefix}{name}.")
            case ast.Assign() | ast.AnnAssign():
                for target in getattr(node, "targets", None) or [node.target]:
                    parts = getattr(target, "elts", [target])
                    yield from (prefix + part.id for part in parts if isinstance(part, ast.Name))
            case ast.ImportFrom(names=aliases):
                yield from (prefix + alias.name for alias in aliases if alias.asname == alias.name)
            case ast.If() | ast.Try() | ast.With():
                yield from defined_names(ast.iter_child_nodes(node), prefix)


def public_names():
    for package in PACKAGES:
        folder = Path(import_module(package).__file__).parent
        for path in folder.rglob("*.py"):
            parts = path.relative_to(folder.parent).with_suffix("").parts
            module = ".".join(parts).removesuffix(".__init__")
            yield f"{module}:"
            for name in defined_names(ast.parse(path.read_text()).body, ""):
                if all(part[0] != "_" or part.endswith("__") for part in name.split(".")):
                    yield f"{module}:{name}"
    yield from (f"config.settings:{name}" for name in dir(settings) if settings.is_overridden(name))


def describe_name(name):
    """Its parameters as [name, kind, has a default], or None if it cannot be called."""
    module, _, path = name.partition(":")
    value = reduce(getattr, filter(None, path.split(".")), import_module(module))
    if callable(value):
        with suppress(TypeError, ValueError):
            parameters = inspect.signature(value).parameters.values()
            return [[p.name, p.kind.name, p.default is not p.empty] for p in parameters]
    return None


def describe_command(name):
    parser = load_command_class(get_commands()[name], name).create_parser("pipeyard", name)
    places = itertools.count(1)
    return {
        flag: {
            "required": action.required,
            "takes_value": action.nargs != 0,
            "takes_many": action.nargs in ("*", "+"),
            "choices": action.choices and list(action.choices),
        }
        for action in parser._actions
        for flag in action.option_strings or [f"argument {next(places)}"]
    }


def addresses(patterns, prefix=""):
    """An example for each route."""
    for entry in patterns:
        expression = prefix + entry.pattern.regex.pattern.removeprefix("^")
        if hasattr(entry, "url_patterns"):
            yield from addresses(entry.url_patterns, expression)
            continue
        [(form, gaps), *_] = normalize(expression.replace(r"[\w-]", "[a]"))
        for fillings in itertools.product(FILLINGS, repeat=len(gaps)):
            address = "/" + form % dict(zip(gaps, fillings, strict=True))
            with suppress(Resolver404):
                if resolve(address).func is entry.callback:
                    yield address
                    break
        else:
            assert entry.callback.__name__ in FALLBACKS or prefix, f"Nothing fits {expression}"


def describe_address(address):
    """The methods that its view takes, or None for a function, which does not tell."""
    view = resolve(address).func
    if view.__name__ in FALLBACKS:
        raise Resolver404
    kind = getattr(view, "view_class", None)
    return kind and [method for method in kind.http_method_names if hasattr(kind, method)]


def described(describe, keys):
    found = {}
    for key in keys:
        with suppress(AttributeError, ImportError, KeyError, Resolver404):
            found[key] = describe(key)
    return found


def survey(earlier):
    environment = type(os.environ)
    watch = {"autospec": True, "side_effect": environment.__getitem__}
    with mock.patch.object(environment, "__getitem__", **watch) as reads:
        django.setup()
    celery = import_module("config.celery").app
    celery.loader.import_default_modules()
    keys = earlier or {
        "names": public_names(),
        "commands": [name for name, app in get_commands().items() if app.startswith(PACKAGES)],
        "routes": addresses(get_resolver().url_patterns),
    }
    return {
        "names": described(describe_name, keys["names"]),
        "commands": described(describe_command, keys["commands"]),
        "routes": described(describe_address, keys["routes"]),
        "variables": sorted({call.args[1] for call in reads.call_args_list}),
        "tasks": [name for name in celery.tasks if name.startswith(PACKAGES)],
    }


if __name__ == "__main__":
    print(json.dumps(survey(json.loads(Path(sys.argv[1]).read_text()) if sys.argv[1:] else None)))
