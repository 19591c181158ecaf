import environ
from django.core.exceptions import ImproperlyConfigured

from config.data_folder import data_folder

env = environ.Env()


def text(name: str, default: str = "") -> str:
    return str(env.ENVIRON.get(name, "")).strip() or default


def choice(name: str, options: tuple[str, ...], default: str) -> str:
    value = text(name, default).lower()
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join(options)}.")
    return value


def switch(name: str, default: bool = False) -> bool:
    """A mistyped value is refused, since reading it as "off" could lower the site's guard."""
    on, off = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
    return choice(name, on + off, str(default)) in on


def count(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, 0 or more.")
    return int(value)


def address(name: str, schemes: tuple[str, ...]) -> str:
    value = text(name)
    if value and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must begin with {schemes[0]}://.")
    return value


DATA_FOLDER = data_folder()
SITE_NAME = " ".join(text("PIPEYARD_NAME", "Pipeyard").split())
DEBUG = switch("PIPEYARD_DEBUG")
PRODUCTION = switch("PIPEYARD_PRODUCTION")
DATABASE_URL = address("DATABASE_URL", ("postgres", "postgresql", "sqlite"))
REDIS_URL = address("REDIS_URL", ("redis", "rediss"))
