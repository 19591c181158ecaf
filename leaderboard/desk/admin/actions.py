"""Asking for a reason, then acting on one run or many."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.models import User
from accounts.names import clean_name
from config.refusal import Refusal
from leaderboard.desk.admin.base import DeskAdmin
from leaderboard.desk.cases import given_name
from leaderboard.desk.models import LONGEST_REASON, Kind
from leaderboard.desk.rulings import rule, undo

MOST_AT_ONCE = 200

EFFECTS = {
    Kind.APPROVE: "Puts a held run on the tables, and closes its reports.",
    Kind.HIDE: "Takes the run off the tables. Its name’s next best takes its place.",
    Kind.RESTORE: "Puts a hidden run back on the tables.",
    Kind.RENAME: "Changes this name on all of the player’s entries, now and later.",
    Kind.BLOCK: "Hides every entry with the name, and refuses it to everyone.",
    Kind.BAR: "Hides all of the player’s entries, now and later. They can still play.",
    Kind.VERIFY: "Replays the log and judges it afresh.",
}


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=LONGEST_REASON,
        help_text="It is logged. The player reads it after a hide, rename, block or bar.",
        error_messages={"required": "Give a reason."},
    )


class RenameForm(ReasonForm):
    new_name = forms.CharField(
        required=False, help_text="For a rename. Left empty, it is “Player” and a number."
    )

    def clean_new_name(self) -> str:
        return clean_name(typed) if (typed := self.cleaned_data["new_name"]) else ""


class BlockForm(ReasonForm):
    block_shown_name = forms.BooleanField(
        required=False,
        label="Block the new names instead",
        help_text="For entries that a moderator has renamed.",
    )


FORMS = {Kind.RENAME.value: RenameForm, Kind.BLOCK.value: BlockForm}


def carry_out(
    request: HttpRequest, label: str, act: Callable[[Any, User], object], subjects: Iterable[Any]
) -> int:
    """Act on each subject in turn, and say how many were done. A refusal stops no other."""
    assert isinstance(request.user, User)
    done, refused = 0, Counter[str]()
    for subject in subjects:
        try:
            act(subject, request.user)
            done += 1
        except Refusal as refusal:
            refused[str(refusal)] += 1
    if done:
        messages.success(request, f"{label}: {done} done.")
    for sentence, count in refused.items():
        messages.warning(request, f"{label}: {count} left out. {sentence}")
    return done


def bulk_action(
    name: str, label: str, effect: str, act: Callable[..., object]
) -> Callable[..., HttpResponse | None]:
    """`act` takes a row, the moderator and the form's fields."""

    @admin.action(description=label, permissions=["view"])
    def action(page: DeskAdmin, request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
        rows = list(chosen[: MOST_AT_ONCE + 1])
        if len(rows) > MOST_AT_ONCE:
            messages.error(request, f"Choose at most {MOST_AT_ONCE} at a time.")
            return None
        form = FORMS.get(name, ReasonForm)(request.POST if "reason" in request.POST else None)
        if form.is_valid():
            carry_out(request, label, lambda row, by: act(row, by, **form.cleaned_data), rows)
            return None
        context: dict[str, Any] = {"title": label, "action": name, "effect": effect}
        context |= {"rows": rows, "form": form}
        if name == Kind.BLOCK:
            context["names"] = sorted({given_name(row.run) for row in rows} - {""})
        frame = {**page.admin_site.each_context(request), "opts": page.opts}
        return TemplateResponse(request, "desk/confirm.html", {**frame, **context})

    action.__name__ = name
    return action


def _ruling_action(kind: Kind) -> Callable[..., HttpResponse | None]:
    return bulk_action(
        kind.value,
        str(kind.label),
        EFFECTS[kind],
        lambda row, moderator, **fields: rule(kind, row.run_id, moderator, **fields),
    )


RULING_ACTIONS = [_ruling_action(kind) for kind in EFFECTS]

undo_action = bulk_action(
    "undo",
    "Undo",
    "Leaves things as if the action had never been taken. The log keeps both.",
    lambda ruling, moderator, reason: undo(ruling.id, moderator, reason),
)
