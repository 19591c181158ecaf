from importlib import import_module

from django.apps import AppConfig

from daily.definition import SERIES_BY_NAME
from games.catalog import SERIES

# Before any model is loaded, since the slots are listed then.
SERIES.extend(SERIES_BY_NAME.values())


class DailyConfig(AppConfig):
    name = "daily"

    def ready(self) -> None:
        import_module("daily.receivers")
