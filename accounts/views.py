"""The account's pages, other than allauth's."""

from allauth.account.decorators import reauthentication_required
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts.adapter import MAIL_FAILED
from accounts.data import delete_player
from accounts.forms import CountryForm
from accounts.models import WaitingMail
from accounts.players import current_player, ensure_player


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    sent = request.POST if request.method == "POST" else None
    form = CountryForm(sent, initial={"country": player.country})
    if form.is_valid():
        player.country = form.cleaned_data["country"]
        player.save(update_fields=["country"])
        messages.success(request, gettext("Your country is saved."))
        return redirect("account")
    if WaitingMail.objects.filter(user=player.user, failures__gt=0).exists():
        messages.warning(request, MAIL_FAILED)
    context = {
        "form": form,
        "verified": EmailAddress.objects.filter(user=request.user, verified=True).exists(),
        "providers": bool(settings.SOCIALACCOUNT_PROVIDERS),
    }
    return render(request, "account/overview.html", context)


@never_cache
@reauthentication_required(enabled=lambda request: request.user.is_authenticated)  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    """Delete an account, or what a guest has left on the server."""
    player = ensure_player(request) if request.user.is_authenticated else current_player(request)
    owner = str(player.id) if player and player.registered else "guest"
    # The form names whom it was shown to, since another tab may have signed in or out since.
    if request.POST.get("owner") != owner:
        return render(request, "account/delete.html", {"owner": owner})
    if player:
        delete_player(player)
    logout(request)
    return render(request, "account/deleted.html", {"was_guest": owner == "guest"})
