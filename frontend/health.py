"""The answer at /healthz."""

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from config.celery import broker_is_up
from config.disk import is_unwritable
from config.hosts import is_our_host
from config.middleware import Handler
from games.verification import longest_wait

SLOW_SECONDS = 60


def answer_health_checks(respond: Handler) -> Handler:
    """Ahead of the checks of host and TLS, since load balancers ask by address over plain HTTP."""
    checks: dict[str, Handler] = {"/healthz": healthz, "/healthz/host": is_our_host}
    return lambda request: checks.get(request.path, respond)(request)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Only the database can fail the site: without a broker or a worker, games still go on."""
    broker = broker_is_up()
    try:
        waited = round(longest_wait().total_seconds(), 1)
        database = "unwritable" if is_unwritable() else "ok"
        status = "ok" if broker and waited <= SLOW_SECONDS else "degraded"
    except Error:
        waited, database = None, "down"
    if database != "ok":
        status = "down"
    report = {
        "status": status,
        "database": database,
        "broker": "ok" if broker else "down",
        "oldest_pending_seconds": waited,
    }
    return JsonResponse(report, status=503 if status == "down" else 200)
