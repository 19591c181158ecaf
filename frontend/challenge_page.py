"""A challenge's page. It holds its game's page but not its board, which comes with the attempt."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.refusal import Refusal
from frontend.previews.together import challenge_preview
from frontend.views import origin_of
from games.catalog import definitions
from games.rules.replay import rules_for
from games.rules.turning import Turning
from games.titles import title_of
from rooms.challenges.attempts import find_challenge


@require_safe
@never_cache
def challenge_page(request: HttpRequest, typed: str) -> HttpResponse:
    try:
        challenge = find_challenge(request, typed)
    except Refusal as refusal:
        page = render_to_string("challenge/closed.html", {"trouble": str(refusal)})
        return HttpResponse(page, status=refusal.status)
    round, code = challenge.round, challenge.room.code
    if typed != code:
        return redirect(f"/challenge/{code}/")
    game = rules_for(round.header)(round.header)
    context = {
        "code": code,
        "definition": definitions()[round.game],
        "game_title": title_of(round.table, round.header),
        "grid": game.board.grid if isinstance(game, Turning) else "",
        "origin": origin_of(request),
        "preview": challenge_preview(challenge),
    }
    return HttpResponse(render_to_string("challenge/challenge.html", context))
