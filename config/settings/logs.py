from config.logs import add_request_id
from config.settings.environment import choice

_level = choice("PIPEYARD_LOG_LEVEL", ("info", "warning", "error"), "warning").upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s [%(request_id)s] %(name)s: %(message)s"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": [add_request_id],
        },
    },
    "root": {"handlers": ["console"], "level": _level},
    "loggers": {
        "django": {"handlers": [], "level": _level},
        # A refused request is the client's news, not the operator's.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # These would tell of each task and each loan of a connection.
        "celery": {"level": "WARNING"},
        "psycopg": {"level": "WARNING"},
    },
}
