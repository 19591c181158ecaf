"""Who the moderators are, and their daily mail."""

from collections.abc import Mapping

from django.conf import settings
from django.contrib.auth.models import Group, Permission
from django.core.mail import EmailMultiAlternatives
from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.mail import queue_mail
from accounts.models import User
from leaderboard.desk.models import Case, CaseStatus
from leaderboard.models import Visibility

GROUP = "Moderators"
PERMISSION = "desk.moderate"


def moderators() -> QuerySet[User]:
    return User.objects.filter(groups__name=GROUP, is_active=True).order_by("username")


@transaction.atomic
def appoint(user: User) -> None:
    group, _ = Group.objects.get_or_create(name=GROUP)
    group.permissions.add(
        Permission.objects.get(content_type__app_label="desk", codename="moderate")
    )
    user.groups.add(group)
    user.is_staff = True
    user.save(update_fields=["is_staff"])


@transaction.atomic
def dismiss(user: User) -> None:
    user.groups.remove(*Group.objects.filter(name=GROUP))
    if not (user.is_superuser or user.groups.exists() or user.user_permissions.exists()):
        user.is_staff = False
        user.save(update_fields=["is_staff"])


def mail_moderators() -> None:
    """Say what waits in the queue, if anything does."""
    waiting = Case.objects.filter(status=CaseStatus.WAITING).aggregate(
        count=Count("pk"),
        held=Count("pk", filter=Q(visibility=Visibility.HELD)),
        oldest=Min("opened_at"),
    )
    if waiting["count"]:
        mail_about("desk/waiting.txt", "admin:desk_case_changelist", waiting)


def mail_about(template: str, route: str, figures: Mapping[str, object]) -> None:
    """Each moderator gets a mail of their own, which shows no address."""
    host = next((each.lstrip(".") for each in settings.ALLOWED_HOSTS if each != "*"), None)
    link = (f"https://{host}" if host else "") + reverse(route)
    text = render_to_string(template, {**figures, "link": link})
    subject, body = text.split("\n\n", 1)
    for user in moderators().exclude(email=""):
        queue_mail(EmailMultiAlternatives(subject, body, to=[user.email]), user)
