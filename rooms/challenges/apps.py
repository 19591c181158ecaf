from importlib import import_module

from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "rooms.challenges"

    def ready(self) -> None:
        import_module("rooms.challenges.receivers")
