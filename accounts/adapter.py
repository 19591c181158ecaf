"""Where allauth asks the site what it wants."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.core.mail import EmailMultiAlternatives
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.guessing import count_guess, may_mail_reset
from accounts.mail import add_site_look, queue_mail
from accounts.models import User
from accounts.names import clean_name
from accounts.ownership import check_name_free
from accounts.words import sentence_case

logger = logging.getLogger(__name__)

MAIL_FAILED = gettext_lazy("A mail to you could not be sent yet. It will be tried again shortly.")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": gettext_lazy("That email address and password do not match."),
        "email_taken": gettext_lazy(
            "An account has this address already. Sign in, or reset its password."
        ),
        "too_many_passwords": (
            gettext_lazy(
                "Too many failed attempts. Try again in five minutes, or reset your password: "
                "the link in that mail lets you in at once."
            )
        ),
        "too_many_login_attempts": gettext_lazy(
            "Too many failed attempts. Try again in five minutes."
        ),
        "username_password_mismatch": gettext_lazy("That name and password do not match."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = clean_name(username)
        if not shallow:
            check_name_free(name)
        return name

    def save_user(self, request: HttpRequest, user: User, form: Form) -> User:
        """A form that is sent twice passes its checks twice, and the second finds the name gone."""
        super().save_user(request, user, form, commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            messages.info(
                request, gettext("That name was registered just now. If it was you, sign in.")
            )
            raise ImmediateHttpResponse(redirect("account_login")) from None
        return user

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """Without allauth's count, which anyone can use up. `authenticate` keeps ours."""

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        guess = count_guess(request, credentials.get("username") or credentials.get("email", ""))
        if not guess:
            logger.info("A sign-in was refused after too many attempts")
            raise self.validation_error("too_many_passwords")
        user: User | None = super().authenticate(request, **credentials)
        if user:
            guess.rollback()
        return user

    def reauthenticate(self, user: User, password: str) -> bool:
        """allauth would try the password on every account that claims the same address."""
        return self.authenticate(context.request, username=user.username, password=password) == user

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        # With no password and no verified address there is nothing to ask for, and allauth would
        # bar the player from adding either, or from deleting the account.
        can_be_asked = self.get_reauthentication_methods(context.request.user)
        return bool(can_be_asked and super().is_reauthentication_required(**kwargs))

    def format_email_subject(self, subject: str) -> str:
        return str(super().format_email_subject(sentence_case(subject)))

    def render_mail(self, *args: Any, **kwargs: Any) -> EmailMultiAlternatives:
        mail: EmailMultiAlternatives = super().render_mail(*args, **kwargs)
        add_site_look(mail)
        return mail

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        """No request waits for the mail server."""
        self._queue_mail(*args, **kwargs)

    def _queue_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        mail = self.render_mail(template_prefix, email, {"email": email, **context})
        queue_mail(mail, context.get("user"))

    def send_notification_mail(
        self,
        template_prefix: str,
        user: User,
        context: dict[str, Any] | None = None,
        email: str | None = None,
    ) -> None:
        with_user = {"user": user, **(context or {})}
        super().send_notification_mail(template_prefix, user, with_user, email)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        """The page answers the same whether a mail goes or not, so it gives no account away."""
        verified = EmailAddress.objects.filter(user=user, verified=True)
        # An address that the account is only changing to may be a slip, and so a stranger's.
        is_theirs = verified.filter(email=email.lower()).exists() or not verified.exists()
        if is_theirs and may_mail_reset(self.request, user):
            super().send_password_reset_mail(user, email, context)

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **more: Any
    ) -> None:
        # Sign-ins and sign-outs lead to public pages, which show no messages. Theirs would wait
        # for the next account page, and for whoever uses the browser then.
        stale = message_template.endswith(("logged_in.txt", "logged_out.txt"))
        if message_template.endswith("_sent.txt") and args and args[0].get("signup"):
            request.mailed_at_sign_up = True  # type: ignore[attr-defined]
        elif not stale:
            super().add_message(request, level, message_template, *args, **more)

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **kwargs)
        if hasattr(request, "mailed_at_sign_up"):
            # The next page's script says so, since a public page is the same for everyone.
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie("mailed", "1", max_age=60, secure=secure, samesite="Lax")
        return response

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_verification_redirect_url(self, email_address: object) -> str:
        return reverse("account")
