"""Filling in the account's forms as a visitor's browser does."""

import re

from django.core import mail
from django.test import TestCase

PASSWORD = "copper elbow 42"
PROVIDER_KEYS = {
    "PIPEYARD_GOOGLE_CLIENT_ID": "Google-id",
    "PIPEYARD_GOOGLE_SECRET": "secret",
    "PIPEYARD_GITHUB_CLIENT_ID": "GitHub-id",
    "PIPEYARD_GITHUB_SECRET": "secret",
}


def submit(visitor, path, **fields):
    fields["csrfmiddlewaretoken"] = visitor.client.cookies["csrftoken"].value
    with TestCase.captureOnCommitCallbacks(execute=True):
        return visitor.client.post(path, fields)


def sign_up(visitor, name="Ada", email="ada@example.com", **more):
    fields = {"username": name, "email": email, "password1": PASSWORD, **more}
    return submit(visitor, "/accounts/signup/", **fields)


def sign_in(visitor, login="Ada", password=PASSWORD):
    return submit(visitor, "/accounts/login/", login=login, password=password)


def me(visitor):
    return visitor.get("me/").json()


def mailed_link():
    return re.search(r"http://testserver(\S+)", mail.outbox[-1].body)[1]
