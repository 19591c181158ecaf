from zoneinfo import ZoneInfo, available_timezones

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import text


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        # Listing every zone is slow, so it is only done for a name that was not found as typed.
        for known in available_timezones():
            if known.lower() == name.lower():
                return ZoneInfo(known)
    raise ImproperlyConfigured("PIPEYARD_DAILY_ZONE must be a time zone, such as Europe/Berlin.")


DAILY_ZONE = _zone(text("PIPEYARD_DAILY_ZONE", "UTC"))
