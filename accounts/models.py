import uuid
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone

from accounts.names import MAX_CODE_POINTS, look_key, name_key, stems_of


class User(AbstractUser):
    """Someone who registered. The username is their name on the tables, and theirs alone."""

    username = models.CharField("name", max_length=MAX_CODE_POINTS, unique=True)
    name_key = models.CharField(max_length=32, unique=True, editable=False)
    look_key = models.CharField(max_length=32, editable=False)
    stems = models.TextField(default="", editable=False)
    renamed_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name, verbose_name_plural = "user", "users"
        constraints = [models.UniqueConstraint(name="one_look_each", fields=["look_key", "stems"])]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key, self.look_key = name_key(self.username), look_key(self.username)
        self.stems = stems_of(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = [*kwargs["update_fields"], "name_key", "look_key", "stems"]
        super().save(*args, **kwargs)


class Player(models.Model):
    """Whoever plays, with or without a user."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    guest_name = models.CharField(max_length=MAX_CODE_POINTS, blank=True)
    country = models.CharField(max_length=2, blank=True)
    has_page = models.BooleanField(
        default=True, db_default=True, help_text="Whether its account's public page is on."
    )
    created_at = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now, help_text="Updated once a day.")

    def __str__(self) -> str:
        return self.name or f"Guest {self.id}"

    @property
    def registered(self) -> bool:
        return self.user_id is not None

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.guest_name


class WaitingMail(models.Model):
    """A mail that the mail server has not taken yet. It may hold a link that resets a password."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="waiting_mails")
    to = models.TextField()
    subject = models.TextField()
    body = models.TextField()
    html = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    failures = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.subject
