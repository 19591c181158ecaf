"""When a request reached the site, which is before it waited for a thread or the database."""

from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone

# With its dot, no header can be taken for it.
ARRIVAL_KEY = "pipeyard.arrival"


def arrival_of(request: HttpRequest) -> datetime:
    """Under another server of `config.wsgi` there is no stamp, and it is now."""
    return request.META.get(ARRIVAL_KEY) or timezone.now()
