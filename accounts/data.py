"""All that the site holds about a player: handing it over, and deleting it."""

from typing import Any, cast

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from allauth.usersessions.models import UserSession
from django.db import transaction

from accounts.models import Player, User
from accounts.signals import data_requested
from config.api.streaming import in_memory

DATA_VERSION = 1


def player_data(player: Player | None) -> dict[str, Any]:
    """Everything but the secrets that would let a reader sign in."""
    return in_memory(lazy_player_data(player))


def lazy_player_data(player: Player | None) -> dict[str, Any]:
    """The same, with its long lists as iterators that have read nothing yet."""
    data: dict[str, Any] = {"version": DATA_VERSION, "player": None, "account": None}
    if player:
        fields = ("id", "name", "country", "has_page", "created_at", "last_seen")
        data["player"] = {field: getattr(player, field) for field in fields}
        data["account"] = _account_data(player.user) if player.user else None
        for _, part in data_requested.send(Player, player=player):
            data |= cast(dict[str, Any], part)
    return data


def _account_data(user: User) -> dict[str, Any]:
    def rows(model: Any, *fields: str) -> list[dict[str, Any]]:
        return list(model.objects.filter(user=user).order_by("id").values(*fields))

    return {
        "email": user.email,
        "joined_at": user.date_joined,
        "renamed_at": user.renamed_at,
        "signed_in_at": user.last_login,
        "addresses": rows(EmailAddress, "email", "verified"),
        "connections": rows(SocialAccount, "provider", "uid", "extra_data"),
        "two_factor": rows(Authenticator, "type", "created_at"),
        "devices": rows(UserSession, "created_at", "ip", "user_agent"),
    }


@transaction.atomic
def delete_player(player: Player) -> None:
    """Delete a player, their account if they have one, and all that points to either."""
    from sequences.players import prepare_to_delete

    Player.objects.select_for_update().filter(id=player.id).first()
    prepare_to_delete(player)
    if player.user:
        for session in UserSession.objects.filter(user=player.user):
            session.end()
    (player.user or player).delete()
