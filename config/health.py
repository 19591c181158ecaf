"""The answer at /healthz."""

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from config.celery import broker_is_up
from games.verification import longest_wait

SLOW_SECONDS = 60


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Only a lost database is a failure: without a broker or a worker, games still go on."""
    broker = broker_is_up()
    try:
        waited = round(longest_wait().total_seconds(), 1)
        status = "ok" if broker and waited <= SLOW_SECONDS else "degraded"
    except Error:
        waited, status = None, "down"
    report = {
        "status": status,
        "database": "down" if status == "down" else "ok",
        "broker": "ok" if broker else "down",
        "oldest_pending_seconds": waited,
    }
    return JsonResponse(report, status=503 if status == "down" else 200)
