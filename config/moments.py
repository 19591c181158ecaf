from datetime import timedelta

from django.db.models import Q
from django.utils import timezone


def not_within(span: timedelta, field: str) -> Q:
    """Rows whose moment is further than this from now.

    One in the future was stamped before the clock stepped back, and must not wait for its return.
    """
    now = timezone.now()
    return Q((f"{field}__lt", now - span)) | Q((f"{field}__gt", now + span))
