from importlib import import_module

from django.apps import AppConfig


class JourneyConfig(AppConfig):
    name = "journey"

    def ready(self) -> None:
        import_module("journey.receivers")
