"""allauth's forms for getting in, with the site's names and countries."""

from typing import Any

from allauth.account import forms as account_forms
from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from allauth.core import context
from allauth.socialaccount import forms as provider_forms
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.forms import country_field
from accounts.models import Player, User
from accounts.names import LONGEST, SHORTEST, name_key
from accounts.players import session_guest

AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class SignInForm(account_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = gettext("Name or email")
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
        name.label = gettext("Name")
        name.help_text = gettext(
            "%(shortest)d to %(longest)d characters. It is yours alone on the tables."
        ) % {"shortest": SHORTEST, "longest": LONGEST}
        name.widget.attrs |= AS_TYPED
        self.fields["email"].help_text = gettext(
            "For resetting your password. Nobody else sees it."
        )
        if "password1" in self.fields:
            self.fields["password1"].help_text = gettext(
                "At least 8 characters, and hard to guess."
            )

    def validate_unique_email(self, value: str) -> str:
        """An address that others are only changing to is free for whoever can read its mail."""
        verified = EmailAddress.objects.filter(verified=True)
        claims = filter_users_by_email(value)
        if not verified.filter(email=value.lower()).exists() and all(
            verified.filter(user=user).exists() for user in claims
        ):
            return value
        return str(super().validate_unique_email(value))  # type: ignore[misc]

    def signup(self, request: HttpRequest, user: User) -> None:
        Player.objects.create(user=user, country=self.cleaned_data["country"])


class SignUpForm(PlayerFields, account_forms.SignupForm):  # type: ignore[misc]
    pass


class ProviderSignUpForm(PlayerFields, provider_forms.SignupForm):  # type: ignore[misc]
    pass


class ChangeEmailForm(account_forms.AddEmailForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """Allowed with two-factor sign-in too.

        allauth refuses that, last of its checks, lest an account that no reset can open hold a
        stranger's address. Here an address holds nothing until it is verified.
        """
        try:
            return str(super().clean_email())
        except forms.ValidationError as error:
            if error.code != "add_email_blocked":
                raise
            return str(self.cleaned_data["email"].lower())
