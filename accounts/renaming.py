"""Changing an account's name."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext

from accounts.models import Player, User
from accounts.ownership import check_name_free
from accounts.players import lock_player
from config.refusal import Refusal

BETWEEN_RENAMES = timedelta(days=30)


def name_fixed_until(user: User) -> datetime | None:
    """None if the name may be changed now."""
    until = user.renamed_at and user.renamed_at + BETWEEN_RENAMES
    return until if until and timezone.now() < until else None


@transaction.atomic
def rename_account(player: Player, name: str) -> None:
    """Give a registered player a clean name. The one that they have already is no change."""
    from sequences.players import check_rename, spread_new_name

    user = player.user
    assert user is not None
    lock_player(player)
    user.refresh_from_db(fields=["username", "renamed_at"])
    if name == user.username:
        return
    if until := name_fixed_until(user):
        when = format_date(until, "j F Y, H:i T")
        sentence = gettext(
            "A name can be changed once a month. You can change yours again on %(when)s."
        ) % {"when": when}
        raise Refusal(sentence, "renamed_lately", status=409, field="name")
    try:
        check_name_free(name, user)
        check_rename(player, name)
        user.username, user.renamed_at = name, timezone.now()
        user.save(update_fields=["username", "renamed_at"])
    except ValidationError as error:
        raise Refusal(error.messages[0], error.code or "name_taken", field="name") from None
    except IntegrityError:
        sentence = gettext("That name was registered just now. Choose another.")
        raise Refusal(sentence, "name_taken", field="name") from None
    spread_new_name(player)
