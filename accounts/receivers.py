from typing import Any

from allauth.account.signals import password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.known_browsers import remember_browser
from accounts.models import Player, User, WaitingMail
from accounts.players import SESSION_KEY, merge_players, session_guest
from accounts.signals import data_requested


@receiver(user_logged_in)
def take_over_guest(request: HttpRequest, user: User, **_: Any) -> None:
    """What the guest did in this browser joins the account. A sign-up ends here too."""
    player = Player.objects.get_or_create(user=user)[0]
    if guest := session_guest(request):
        merge_players(guest, player)
    request.session.pop(SESSION_KEY, None)


# At signing out too, since the password may have changed since signing in.
@receiver([user_logged_in, user_logged_out, password_reset])
def know_browser(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user and user.pk:
        remember_browser(request, user)


@receiver(data_requested)
def add_waiting_mail(player: Player, **_: Any) -> dict[str, Any]:
    """Without the text, whose link may let a reader sign in."""
    mails = WaitingMail.objects.filter(user__player=player).order_by("id")
    return {"waiting_mail": list(mails.values("to", "subject", "created_at"))}
