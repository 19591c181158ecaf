from importlib import import_module

from django.apps import AppConfig


class DeskConfig(AppConfig):
    name = "leaderboard.desk"
    verbose_name = "Moderators’ desk"

    def ready(self) -> None:
        import_module("leaderboard.desk.receivers")
