"""allauth's forms for getting in, with the site's names and countries."""

from typing import Any

from allauth.account import forms as account_forms
from allauth.core import context
from allauth.socialaccount import forms as provider_forms
from django import forms
from django.http import HttpRequest

from accounts.forms import country_field
from accounts.models import Player, User
from accounts.names import LONGEST, SHORTEST, name_key
from accounts.players import session_guest

AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class SignInForm(account_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name or email"
        self.fields["login"].widget.attrs |= AS_TYPED | {"autocomplete": "username"}

    def clean_login(self) -> str:
        """The account's own spelling, so that all others work and share one rate limit."""
        typed: str = super().clean_login()
        user = User.objects.filter(name_key=name_key(typed)).first()
        return user.username if user else typed


class PlayerFields(forms.Form):
    country = country_field()
    field_order = ["username", "email", "password1", "country"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if guest := session_guest(context.request):
            known = guest.guest_name or self.initial.get("username")
            self.initial = {**self.initial, "username": known, "country": guest.country}
        name = self.fields["username"]
        name.label = "Name"
        name.help_text = f"{SHORTEST} to {LONGEST} characters. It is yours alone on the tables."
        name.widget.attrs |= AS_TYPED
        self.fields["email"].help_text = "For resetting your password. Nobody else sees it."
        if "password1" in self.fields:
            self.fields["password1"].help_text = "At least 8 characters, and hard to guess."

    def signup(self, request: HttpRequest, user: User) -> None:
        Player.objects.create(user=user, country=self.cleaned_data["country"])


class SignUpForm(PlayerFields, account_forms.SignupForm):  # type: ignore[misc]
    pass


class ProviderSignUpForm(PlayerFields, provider_forms.SignupForm):  # type: ignore[misc]
    pass
