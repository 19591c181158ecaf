"""A room's pages. They hold its code and its game's page, and ask the API for the rest."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe
from qrcode import make as make_qr_code
from qrcode.image.svg import SvgPathFillImage

from config.refusal import Refusal
from frontend.previews.together import room_preview
from frontend.views import origin_of
from games.catalog import CATALOG
from rooms.finding import find_room
from rooms.models import LIVE_KINDS, Kind

SERIES_LENGTHS = (1, 2, 3, 5, 7, 10)
GRACES = [(seconds, f"{seconds // 60}:{seconds % 60:02}") for seconds in (15, 30, 60, 180, 600)]
DAY = 24 * 60 * 60


@require_safe
@never_cache
def room_page(request: HttpRequest, typed: str, template: str, tail: str = "") -> HttpResponse:
    try:
        room = find_room(request, typed, [*LIVE_KINDS, Kind.CHALLENGE])
    except Refusal as refusal:
        page = render_to_string("room/start.html", {"trouble": str(refusal)})
        return HttpResponse(page, status=refusal.status)
    if room.kind == Kind.CHALLENGE:
        return redirect(f"/challenge/{room.code}/")
    if typed != room.code:
        return redirect(f"/room/{room.code}/{tail}")
    if room.kind == Kind.DUEL and not tail:
        template = "duel/duel.html"
    context = {
        "code": room.code,
        "kind": room.kind,
        "definition": CATALOG[room.game],
        "origin": origin_of(request),
        "preview": room_preview(room),
        "entrance": f"{request.get_host()}/room",
        "series_lengths": SERIES_LENGTHS,
        "graces": GRACES,
    }
    return HttpResponse(render_to_string(template, context))


@require_safe
@cache_control(private=True, max_age=DAY)
def room_qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Drawn for any code, so that it does not tell which rooms there are."""
    picture = make_qr_code(f"{origin_of(request)}/room/{code}/", image_factory=SvgPathFillImage)
    return HttpResponse(picture.to_string(), content_type="image/svg+xml")
