from importlib import import_module

from django.apps import AppConfig


class SavesConfig(AppConfig):
    name = "games.saves"

    def ready(self) -> None:
        import_module("games.saves.receivers")
