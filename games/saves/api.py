from functools import partial

from django.conf import settings
from django.http import Http404
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.devices import device_code
from accounts.players import current_player, ensure_player
from config.api.views import ApiView, represented, validated
from config.refusal import Refusal
from games.quota import spend_storage
from games.saves.bests import merge_bests
from games.saves.export import saved_data
from games.saves.models import SLOTS
from games.saves.preferences import set_preferences
from games.saves.serializers import (
    BestsSerializer,
    PreferencesSerializer,
    SavedDataSerializer,
    SaveSerializer,
    SentSaveSerializer,
)
from games.saves.slots import checked_save, saves_of, store_save


class SavedDataView(ApiView):
    @extend_schema(operation_id="saves_list", responses=SavedDataSerializer)
    def get(self, request: Request) -> Response:
        """Every save, best and preference that you have."""
        return Response(saved_data(current_player(request)))


@extend_schema(parameters=[OpenApiParameter("slot", location="path", enum=list(SLOTS))])
class SaveView(ApiView):
    largest_body = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    @extend_schema(responses=SaveSerializer)
    def get(self, request: Request, slot: str) -> Response:
        """The game in a slot."""
        saves = saves_of(current_player(request), slot=_known(slot))
        if not saves:
            raise Refusal(
                gettext("Nothing is saved in this slot."), "empty", status=404, revision=0
            )
        return Response(represented(SaveSerializer, saves[0]))

    @extend_schema(request=SentSaveSerializer, responses=SaveSerializer)
    def put(self, request: Request, slot: str) -> Response:
        """Save a game. From an older revision the further log is kept; parted logs get a 409."""
        slot = _known(slot)
        fields = validated(SentSaveSerializer, request.data)
        revision, run_id = fields.pop("revision"), fields.pop("run")
        device = device_code(request.headers.get("User-Agent", ""))
        sent = checked_save(slot, device=device, **fields)
        player = ensure_player(request)
        charge = partial(spend_storage, request, player.id)
        save = store_save(player, sent, revision, run_id, charge=charge)
        return Response(represented(SaveSerializer, save))


class BestsView(ApiView):
    @extend_schema(request=BestsSerializer, responses=BestsSerializer)
    def put(self, request: Request) -> Response:
        """Offer some bests. The answer has the better of each, and all the others."""
        offered = validated(BestsSerializer, request.data)["bests"]
        return Response({"bests": merge_bests(ensure_player(request), offered)})


class PreferencesView(ApiView):
    @extend_schema(request=PreferencesSerializer, responses=PreferencesSerializer)
    def put(self, request: Request) -> Response:
        """Set some preferences. The answer has them all."""
        values = validated(PreferencesSerializer, request.data)["preferences"]
        player = ensure_player(request)
        charge = partial(spend_storage, request, player.id)
        return Response({"preferences": set_preferences(player, values, charge=charge)})


def _known(slot: str) -> str:
    if slot not in SLOTS:
        raise Http404
    return slot
