"""Answering a tick's moves as `MovesView` would answer each. This runs in a thread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from rest_framework.exceptions import ValidationError

from accounts.owner import stale_page
from accounts.throttle import PlayerThrottle
from config.api.errors import refusal_for
from config.api.parsers import check_contents
from config.api.views import represented, validated
from config.refusal import Refusal
from games.api import MovesView
from games.live.visitors import Visitor, outdated
from games.log import Sending
from games.quota import spend_storage_each
from games.runs import no_such_run
from games.serializers import MovesSerializer, ProgressSerializer
from games.together import append_together


@dataclass(eq=False)
class Letter:
    visitor: Visitor
    message: dict[str, Any]
    arrival: datetime


def answer_letters(letters: Sequence[Letter]) -> dict[Letter, dict[str, Any] | Refusal]:
    gone = outdated({letter.visitor for letter in letters})
    # A visitor who was no player at the handshake has since got a run, and so another cookie.
    answers: dict[Letter, dict[str, Any] | Refusal] = {
        letter: stale_page()
        for letter in letters
        if letter.visitor in gone or not letter.visitor.player_id
    }
    current = [letter for letter in letters if letter not in answers]
    requests = [letter.visitor.request for letter in current]
    refusals = PlayerThrottle().count_each(MovesView.rate_limit, requests)
    sent: dict[Sending, Letter] = {}
    for letter, refusal in zip(current, refusals, strict=True):
        read = refusal or _read(letter)
        if isinstance(read, Refusal):
            answers[letter] = read
        else:
            sent[read] = letter

    def charge_each(sizes: Mapping[Sending, int]) -> dict[Sending, Refusal]:
        bills = [(sent[each].visitor.request, each.player_id, size) for each, size in sizes.items()]
        charged = zip(sizes, spend_storage_each(bills), strict=True)
        return {sending: refusal for sending, refusal in charged if refusal}

    for sending, run in append_together(list(sent), charge_each).items():
        is_refused = isinstance(run, Refusal)
        answers[sent[sending]] = run if is_refused else represented(ProgressSerializer, run)  # type: ignore[assignment]
    return answers


def _validated(body: Any) -> dict[str, Any]:
    """Nearly every body is already clean, and the serializer would be a tenth of its cost."""
    match body:
        case {"from": start, "moves": list(moves), **rest} if type(start) is int and start >= 0:
            if rest.pop("paused", False) is False and rest.pop("outcome", None) is None:
                return {"from": start, "moves": moves, "paused": False}
    return validated(MovesSerializer, body)


def _read(letter: Letter) -> Sending | Refusal:
    body = letter.message.get("body")
    try:
        check_contents(body)
        sent = _validated(body)
    except (Refusal, ValidationError) as error:
        return refusal_for(error)
    try:
        run_id = UUID(str(letter.message.get("run")))
    except ValueError:
        return no_such_run()
    return Sending(
        run_id,
        letter.visitor.player_id,
        sent["from"],
        sent["moves"],
        outcome=sent.get("outcome"),
        paused=sent["paused"],
        arrival=letter.arrival,
    )
