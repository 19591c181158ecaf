"""Mail waits in the database until the mail server has taken it, and no longer."""

import logging
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import WaitingMail

logger = logging.getLogger(__name__)

# The wait after each failure. The last one repeats.
RETRY_MINUTES = (1, 2, 4, 8, 15)


def send_due_mail() -> None:
    """Try each mail whose turn has come. Several workers may do so at once."""
    _drop_expired()
    while mail := _due().order_by("due_at").first():
        if _claim(mail):
            _send(mail)


def _due() -> QuerySet[WaitingMail]:
    # A turn that is further off than any wait was set before the clock stepped back.
    now = timezone.now()
    latest = now + timedelta(minutes=max(RETRY_MINUTES) + 1)
    return WaitingMail.objects.exclude(due_at__gt=now, due_at__lte=latest)


def _drop_expired() -> None:
    """By now the links in them no longer work."""
    oldest = timezone.now() - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    expired = WaitingMail.objects.filter(created_at__lt=oldest)
    # Looking first spares SQLite's write lock.
    if expired.exists():
        logger.error("Gave up on %d mails that could not be sent", expired.delete()[0])


def _claim(mail: WaitingMail) -> bool:
    """Set the next try before this one, so that a worker that dies meanwhile loses nothing."""
    wait = timedelta(minutes=RETRY_MINUTES[min(mail.failures, len(RETRY_MINUTES) - 1)])
    unclaimed = WaitingMail.objects.filter(id=mail.id, due_at=mail.due_at)
    return bool(unclaimed.update(due_at=timezone.now() + wait))


def _send(mail: WaitingMail) -> None:
    stored = WaitingMail.objects.filter(id=mail.id)
    try:
        send_mail(mail.subject, mail.body, None, [mail.to], html_message=mail.html)
    except Exception as error:
        logger.error("Mail %d could not be sent: %r", mail.id, error)
        if not _is_refused_for_good(error):
            stored.update(failures=mail.failures + 1)
            return
    stored.delete()


def _is_refused_for_good(error: Exception) -> bool:
    """SMTP's codes from 500 up mean that asking again will not help."""
    return isinstance(error, SMTPRecipientsRefused) and all(
        code >= 500 for code, _ in error.recipients.values()
    )
