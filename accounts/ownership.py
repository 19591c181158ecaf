"""A registered name is its owner's alone, and so is whatever looks like it."""

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext

from accounts.models import User
from accounts.names import look_alike, look_key, name_key
from config.compiled import Compiled

_near = Compiled(lambda key, look: User.objects.filter(Q(name_key=key) | Q(look_key=look)))


def check_name_free(name: str, user: User | None = None) -> None:
    """Raise ValidationError unless a guest, or this user, may take a clean name."""
    from sequences.players import check_name

    key = name_key(name)
    near = (each for each in _near(key, look_key(name)) if each != user)
    if owner := next((each for each in near if look_alike(name, each.username)), None):
        raise ValidationError(
            gettext("That name belongs to a registered player. Sign in, or choose another.")
            if owner.name_key == key
            else gettext("That name looks too much like a registered player’s. Choose another."),
            code="name_taken",
        )
    check_name(name)
