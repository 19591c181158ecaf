"""The previews of challenges and rooms."""

from functools import lru_cache

from django.utils.translation import gettext

from frontend.previews.preview import Preview, result_words
from games.catalog import CATALOG
from games.models import shown_time
from games.rules.game import Header
from games.tables import read_table
from games.titles import title_of
from rooms.challenges.models import Challenge
from rooms.challenges.standings import standings_of
from rooms.models import Room, Stage


def challenge_preview(challenge: Challenge) -> Preview | None:
    """None if a moderator has hidden the sender's game."""
    round = challenge.round
    sent = next(row for row in standings_of(challenge) if row.is_sender)
    if sent.remark == "hidden" or not sent.outcome:
        return None
    title = gettext("%(name)s challenges you to %(game)s: %(result)s") % {
        "name": sent.member.name,
        "game": title_of(round.table, round.header),
        "result": result_words(round.game, sent.outcome, sent.outcome["time"]),
    }
    description = gettext("Can you do better? The same board, one attempt. No account needed.")
    return Preview(title, description, f"/previews/challenges/{round.room.code}.jpg", round.header)


def room_preview(room: Room) -> Preview:
    """A round's board and winner once it is over. Until then, another board of the same kind."""
    description = gettext("Everyone gets the same board at the same moment. Join with only a name.")
    picture, round = f"/previews/rooms/{room.code}.jpg", room.present_round()
    if round and round.state == Stage.OVER:
        won = round.lanes.filter(rank=1).select_related("member", "run").order_by("id").first()
        if won and won.run and won.run.outcome:
            time = shown_time(won.run.outcome, won.run.ranked_time)
            title = gettext("%(name)s won at %(game)s: %(result)s") % {
                "name": won.member.name,
                "game": title_of(round.table, round.header),
                "result": result_words(round.game, won.run.outcome, time),
            }
            return Preview(title, description, f"{picture}?round={round.number}", round.header)
    table = CATALOG[room.game].table(**room.options)
    sample = _sample_of(table)
    gaps = {"game": title_of(table, sample)}
    if host := room.host_among(room.members_in()):
        title = gettext("%(name)s invites you to play %(game)s") % {**gaps, "name": host.name}
    else:
        title = gettext("A room for %(game)s") % gaps
    return Preview(title, description, picture, sample)


@lru_cache(maxsize=256)
def _sample_of(table: str) -> Header:
    key = read_table(table)
    assert key
    game = key.definition
    return {"version": game.version, "game": game.name, **game.deal(**key.options)}
