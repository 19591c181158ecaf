"""Who is making a request, and under what name they play."""

from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from accounts.ownership import check_name_free
from config.compiled import Compiled
from config.refusal import Refusal
from config.rows import update_row
from config.sessions import GUEST_KEY

SESSION_KEY = GUEST_KEY


_accounts = Compiled(lambda user: Player.objects.select_related("user").filter(user=user))
_guests = Compiled(lambda id: Player.objects.filter(id=id, user=None))
_locked = Compiled(lambda id: Player.objects.select_for_update(no_key=True).filter(id=id))


def current_player(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        player = _accounts.first(request.user.pk)
    else:
        player = session_guest(request)
    if player:
        _note_visit(request, player)
    return player


def current_player_id(request: HttpRequest) -> UUID | None:
    """For finding what the player owns. It spares a guest a query, and notes no visit."""
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user).values_list("id", flat=True).first()
    guest_id = request.session.get(SESSION_KEY)
    return UUID(guest_id) if guest_id else None


def ensure_player(request: HttpRequest) -> Player:
    """The current player, made now if this is their first write."""
    if player := current_player(request):
        return player
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    player = Player.objects.create()
    request.session[SESSION_KEY] = str(player.id)
    _note_visit(request, player)
    return player


def session_guest(request: HttpRequest) -> Player | None:
    """The guest who has played in this session. A sign-in keeps it, until it is merged."""
    guest_id = request.session.get(SESSION_KEY)
    return _guests.first(UUID(guest_id)) if guest_id else None


def remember_identity(player: Player, name: str, country: str) -> None:
    """Take a clean name and country as the player's own. An account keeps the name it has."""
    if not player.registered:
        if not name:
            raise Refusal(gettext("Choose a name."), "required", field="name")
        try:
            check_name_free(name)
        except ValidationError as error:
            raise Refusal(error.messages[0], error.code or "name_taken", field="name") from None
        player.guest_name = name
    player.country = country
    update_row(player, ["guest_name", "country"])


def lock_player(player: Player) -> None:
    """Have a player's devices write one at a time, even where no row exists yet to lock."""
    _locked(player.id)


@transaction.atomic
def merge_players(guest: Player, player: Player) -> None:
    """Give the player all that the guest has, and delete the guest. Safe to call twice."""
    from sequences.players import hand_over

    unmerged = Player.objects.select_for_update().filter(id=guest.id, user=None)
    if guest.id == player.id or not unmerged.first():
        return
    # Before any run or table, which is the order in which entering takes its locks.
    lock_player(player)
    if not player.country:
        player.country = guest.country
        player.save(update_fields=["country"])
    hand_over(guest, player)
    unmerged.delete()


def _note_visit(request: HttpRequest, player: Player) -> None:
    """Start the session's year again, at most once a day so that reads stay reads."""
    now = timezone.now()
    today = now.date().isoformat()
    if request.session.get("visited") != today:
        request.session["visited"] = today
    if now - player.last_seen > timedelta(days=1):
        player.last_seen = now
        Player.objects.filter(id=player.id).update(last_seen=now)
