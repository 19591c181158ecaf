from typing import Any

from django.conf import settings
from django.core import checks


@checks.register(checks.Tags.security)
def check_mail_links(**_: Any) -> list[checks.CheckMessage]:
    if not settings.EMAIL_URL or "*" not in settings.ALLOWED_HOSTS:
        return []
    return [
        checks.Warning(
            "Links in mails use whichever host a request names, so a password reset can be led "
            "to another site.",
            hint="Set PIPEYARD_HOSTS to the site's own names.",
            id="accounts.W001",
        )
    ]
