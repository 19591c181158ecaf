"""Where allauth asks the site what it wants."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.core.mail import EmailMultiAlternatives
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse

from accounts.mail import add_site_look
from accounts.models import User
from accounts.names import clean_name
from accounts.ownership import check_name_free

logger = logging.getLogger(__name__)

MAIL_FAILED = "The mail could not be sent. Ask for it again in a few minutes."


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "That email address and password do not match.",
        "email_taken": "An account has this address already. Sign in, or reset its password.",
        "too_many_login_attempts": "Too many failed attempts. Try again in five minutes.",
        "username_password_mismatch": "That name and password do not match.",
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
            messages.info(request, "That name was registered just now. If it was you, sign in.")
            raise ImmediateHttpResponse(redirect("account_login")) from None
        return user

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        # With no password and no verified address there is nothing to ask for, and allauth would
        # bar the player from adding either, or from deleting the account.
        can_be_asked = self.get_reauthentication_methods(context.request.user)
        return bool(can_be_asked and super().is_reauthentication_required(**kwargs))

    def format_email_subject(self, subject: str) -> str:
        """allauth's own subjects are in Title Case."""
        return str(super().format_email_subject(subject.capitalize()))

    def render_mail(self, *args: Any, **kwargs: Any) -> EmailMultiAlternatives:
        mail: EmailMultiAlternatives = super().render_mail(*args, **kwargs)
        add_site_look(mail)
        return mail

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        """A mail server that is down must not undo a sign-up or a change of password."""
        try:
            super().send_mail(*args, **kwargs)
        except OSError:
            logger.exception("A mail could not be sent")
            context.request.mail_failed = True
            messages.error(context.request, MAIL_FAILED)

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **more: Any
    ) -> None:
        # Sign-ins and sign-outs lead to public pages, which show no messages. Theirs would wait
        # for the next account page, and for whoever uses the browser then.
        stale = message_template.endswith(("logged_in.txt", "logged_out.txt"))
        untrue = message_template.endswith("_sent.txt") and hasattr(request, "mail_failed")
        if not (stale or untrue):
            super().add_message(request, level, message_template, *args, **more)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_verification_redirect_url(self, email_address: object) -> str:
        return reverse("account")
