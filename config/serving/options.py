"""What the commands that run the site take and say."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def add_address(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")


def add_processes(parser: ArgumentParser) -> None:
    parser.add_argument("--processes", default=1, type=_positive, help="default: %(default)s")


def announcement(host: str, port: int) -> Callable[[], None]:
    shown = f"[{host}]" if ":" in host else host
    return lambda: print(f"Pipeyard is at http://{shown}:{port}/ (Ctrl-C stops it)", flush=True)


def _positive(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError("must be a whole number, 1 or more")
    return int(typed)
