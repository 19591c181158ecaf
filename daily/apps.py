from importlib import import_module

from django.apps import AppConfig

from daily.definition import DAILY
from games.catalog import SERIES


class DailyConfig(AppConfig):
    name = "daily"

    def ready(self) -> None:
        import_module("daily.receivers")
        SERIES.append(DAILY)
