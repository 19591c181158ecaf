import ssl
from typing import Any

from config.settings.environment import DATA_FOLDER, REDIS_URL

CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    if REDIS_URL.startswith("rediss:"):
        # Celery would take any certificate. The cache's client checks them by itself.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        # A busy worker whose acknowledgements fail takes no task ever again. The sweep does
        # their job.
        "ack_emulation": False,
        # Without these, sending a task to a Redis that is down hangs for most of a minute.
        "max_retries": 0,
        "socket_timeout": 1,
        "socket_connect_timeout": 1,
    }
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "config.folder_broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(DATA_FOLDER / "queue"),
        "data_folder_out": str(DATA_FOLDER / "queue"),
        "control_folder": str(DATA_FOLDER / "queue" / "control"),
        "polling_interval": 0.05,
    }
    # Without an event loop, which the folder broker lacks, a worker that has reached its
    # prefetch limit waits two seconds before it looks for more.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 0

# The database is the only record: a lost task is queued again by a sweep.
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BEAT_SCHEDULER = "config.serving.scheduler:Scheduler"

# Celery would otherwise connect to the database anew for each task.
CELERY_DB_REUSE_MAX = 10_000

CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# It has no effect on our tasks, but Celery warns at each lost connection unless it is set.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
