import logging
from contextvars import ContextVar

# Of the request being answered, or of the one that queued the task being run.
request_id = ContextVar("request_id", default="-")


def add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True
