"""allauth's sign-up page, with a limit that a stranger cannot use up for a whole school."""

from typing import Any

from allauth.account.views import SignupView
from allauth.core import ratelimit
from django.http import HttpRequest, HttpResponse

from config.api.seats import has_seat, who_asks


class LimitedSignUpView(SignupView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        refusal = ratelimit.consume_or_429(request, action="sign_up_at_address")
        if refusal and has_seat(request):
            player = str(who_asks(request))
            refusal = ratelimit.consume_or_429(request, action="sign_up_with_seat", key=player)
        response: HttpResponse = refusal or super().dispatch(request, *args, **kwargs)
        return response
