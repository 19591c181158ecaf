from importlib import import_module

from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "rooms.groups"

    def ready(self) -> None:
        import_module("rooms.groups.receivers")
