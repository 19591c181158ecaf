from collections.abc import Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Player
from accounts.players import current_player, ensure_player
from config.api.views import ApiView, represented, validated
from config.compiled import Compiled
from config.refusal import Refusal
from games.quota import spend_storage
from games.saves.history_serializers import (
    HistorySerializer,
    RecordReplaySerializer,
    SentHistorySerializer,
    SentRecordSerializer,
    SinceSerializer,
)
from games.saves.models import HintedBoard, Record
from games.saves.records import add_to_history, revision_of
from games.saves.reported import checked_record


class RecordsView(ApiView):
    largest_body = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    @extend_schema(
        operation_id="history_list", parameters=[SinceSerializer], responses=HistorySerializer
    )
    def get(self, request: Request) -> Response:
        """Your games and hinted boards, or those that have changed since a revision."""
        since = validated(SinceSerializer, request.query_params)["since"]
        return Response(_changes(current_player(request), since))

    @extend_schema(request=SentHistorySerializer, responses=HistorySerializer)
    def post(self, request: Request) -> Response:
        """Add games and hinted boards. A game that is refused does not hold up the others."""
        sent = validated(SentHistorySerializer, request.data)
        player, now = ensure_player(request), timezone.now()
        records, refused = [], []
        for game in sent["games"]:
            try:
                records.append(checked_record(player, _well_formed(game)))
            except Refusal as refusal:
                refused.append({"id": game.get("id"), **refusal.body})
        keys = [record.key for record in records]
        hinted = {each["board"]: min(each.get("hinted_at", now), now) for each in sent["hinted"]}
        add_to_history(player, records, hinted, charge=partial(spend_storage, request, player.id))
        return Response(_changes(player, sent["since"], keys) | {"refused": refused})


class RecordView(ApiView):
    @extend_schema(responses=RecordReplaySerializer)
    def get(self, request: Request, id: str) -> Response:
        """A game of yours, with its replay."""
        player = current_player(request)
        record = player and player.records.filter(key=id).first()
        if not record:
            raise Refusal(gettext("Your history has no such game."), "not_found", status=404)
        return Response(represented(RecordReplaySerializer, record))


def _well_formed(game: dict[str, Any]) -> dict[str, Any]:
    try:
        return validated(SentRecordSerializer, game)
    except ValidationError as error:
        field = str(next(iter(error.detail)))
        sentence = gettext("This game's “%(field)s” is missing or cannot be read.") % {
            "field": field
        }
        raise Refusal(sentence, "invalid", field=field) from None


@Compiled
def _games_after(player: UUID, revision: int) -> QuerySet[Record]:
    return Record.objects.filter(player=player, revision__gt=revision).defer("replay")


@Compiled
def _boards_after(player: UUID, revision: int) -> QuerySet[HintedBoard]:
    return HintedBoard.objects.filter(player=player, revision__gt=revision).order_by("hinted_at")


def _changes(player: Player | None, since: int, keys: Sequence[str] = ()) -> dict[str, Any]:
    changes: dict[str, Any] = {"revision": 0, "games": [], "hinted": [], "refused": []}
    if player:
        # First, so that whatever is written meanwhile is given again and never missed.
        changes["revision"] = revision_of(player)
        # A device is ahead only of a database that was restored from a backup.
        known = since if since <= changes["revision"] else 0
        games = _games_after(player.id, known)
        if unchanged := set(keys) - {game.key for game in games}:
            games += player.records.filter(key__in=unchanged).defer("replay")
        changes["games"] = sorted(games, key=lambda game: (game.played_at, game.key))
        changes["hinted"] = _boards_after(player.id, known)
    return represented(HistorySerializer, changes)
