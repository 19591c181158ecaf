"""allauth's sign-up page, with a limit that a stranger cannot use up for a whole school."""

from allauth.account import views
from allauth.core import ratelimit
from django.http import HttpRequest, HttpResponse

from config.api.seats import has_seat, who_asks


def sign_up(request: HttpRequest) -> HttpResponse:
    refusal = ratelimit.consume_or_429(request, action="sign_up_at_address")
    if refusal and has_seat(request):
        player = str(who_asks(request))
        refusal = ratelimit.consume_or_429(request, action="sign_up_with_seat", key=player)
    response: HttpResponse = refusal or views.signup(request)
    return response
