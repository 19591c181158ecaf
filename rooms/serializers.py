from typing import Any

from rest_framework import serializers as fields
from rest_framework.serializers import Serializer

from accounts.fields import NameField
from games.models import Status
from games.serializers import OPTIONS, RunSerializer
from leaderboard.desk.models import LONGEST_REASON
from rooms.models import Kind, Reaction, Stage
from rooms.replays import MOST_AT_ONCE

MOST_ROUNDS = 10
LONGEST_PASTE = 2_000
HIGHEST_NUMBER = 2**31 - 1

MOMENT = "Milliseconds since 1970, by the server's clock."


def _number(**more: Any) -> fields.IntegerField:
    return fields.IntegerField(min_value=1, max_value=HIGHEST_NUMBER, **more)


class JoinSerializer(Serializer[Any]):
    name = NameField(required=False, help_text="Guests need one. An account keeps its own.")
    watching = fields.BooleanField(default=False, help_text="To be in the room without playing.")


class SeriesSerializer(Serializer[Any]):
    rounds = fields.IntegerField(min_value=1, max_value=MOST_ROUNDS, required=False)
    grace = fields.IntegerField(
        min_value=10,
        max_value=600,
        required=False,
        allow_null=True,
        help_text="Seconds that a round goes on after its first finish. By default the game's.",
    )


class ChangeRoomSerializer(SeriesSerializer):
    """It may also hold a whole game, as for starting a run."""

    locked = fields.BooleanField(required=False)
    host = _number(required=False, help_text="The member who takes over.")


# For the schema. The view reads each of their parts by itself.
OPENINGS = [
    type(f"Open{name.title()}RoomSerializer", (options, JoinSerializer, SeriesSerializer), {})
    for name, options in OPTIONS.items()
]


class FindSerializer(Serializer[Any]):
    text = fields.CharField(max_length=LONGEST_PASTE, help_text="A code or a link, as typed.")


class CodeSerializer(Serializer[Any]):
    code = fields.CharField()


class ReactSerializer(Serializer[Any]):
    reaction = fields.ChoiceField(Reaction.values)


class ReportNameSerializer(Serializer[Any]):
    comment = fields.CharField(max_length=LONGEST_REASON, allow_blank=True, default="")


class RoomQuerySerializer(Serializer[Any]):
    since = fields.IntegerField(
        required=False,
        help_text="While this is the revision, only `revision`, `now` and `progress` are sent.",
    )
    have = fields.UUIDField(required=False, help_text="`run` is left out if it has this id.")


class ReplaysQuerySerializer(Serializer[Any]):
    player = fields.ListField(child=_number(), max_length=MOST_AT_ONCE, default=list)


class _NamedSerializer(Serializer[Any]):
    number = fields.IntegerField(help_text="The member's, which never changes.")
    name = fields.CharField()


class ReactionSerializer(Serializer[Any]):
    code = fields.ChoiceField(Reaction.values)
    at = fields.IntegerField(help_text=MOMENT)


class MemberSerializer(_NamedSerializer):
    registered = fields.BooleanField()
    away = fields.BooleanField()
    ready = fields.BooleanField(help_text="Has asked for another round.")
    reaction = ReactionSerializer(allow_null=True, help_text="Their latest.")


class _FiguresSerializer(_NamedSerializer):
    time = fields.IntegerField(allow_null=True, help_text="The ranked time, once verified.")
    score = fields.IntegerField(allow_null=True)
    scored_at = fields.IntegerField(required=False, help_text="Of a sprint: its last solve.")


class LaneSerializer(_FiguresSerializer):
    status = fields.ChoiceField(["waiting", *Status.values])


class PlaceSerializer(_FiguresSerializer):
    rank = fields.IntegerField()
    points = fields.IntegerField()


class SeriesStandingSerializer(_NamedSerializer):
    rank = fields.IntegerField()
    points = fields.IntegerField()
    wins = fields.IntegerField()


class RoundSerializer(Serializer[Any]):
    number = fields.IntegerField()
    leg = fields.IntegerField(help_text="Its place in the series.")
    of = fields.IntegerField(help_text="How many rounds the series has.")
    table = fields.CharField()
    state = fields.ChoiceField(Stage.values)
    starts_at = fields.IntegerField(help_text=MOMENT)
    closes_at = fields.IntegerField(help_text=MOMENT)
    last_call = fields.BooleanField(help_text="Someone has finished, so it closes soon.")
    lanes = LaneSerializer(many=True)


class YouSerializer(_NamedSerializer):
    host = fields.BooleanField()
    watching = fields.BooleanField()
    in_round = fields.BooleanField(help_text="False for a latecomer.")
    run = fields.UUIDField(allow_null=True)


class LaneProgressSerializer(Serializer[Any]):
    amount = fields.IntegerField(help_text="Tiles joined, or the score.")
    whole = fields.IntegerField(help_text="All tiles, or 0 where the score counts.")
    moves = fields.IntegerField()
    done = fields.BooleanField()


class RoomSerializer(CodeSerializer):
    """For the schema. `rooms.snapshot` writes it, once for all of a room's readers."""

    topic = fields.CharField(help_text="What to watch on the socket.")
    kind = fields.ChoiceField(Kind.values)
    revision = fields.IntegerField()
    now = fields.IntegerField(help_text=MOMENT)
    locked = fields.BooleanField()
    choice = fields.DictField(help_text="The next round's game and options.")
    table = fields.CharField(help_text="The table that has the same game and options.")
    rounds = fields.IntegerField()
    grace = fields.IntegerField()
    chosen_grace = fields.IntegerField(allow_null=True, help_text="Null for the game's usual.")
    host = fields.IntegerField(allow_null=True)
    players = MemberSerializer(many=True)
    watchers = MemberSerializer(many=True)
    round = RoundSerializer(allow_null=True)
    results = PlaceSerializer(many=True, help_text="Empty until the round is over.")
    standings = SeriesStandingSerializer(many=True)
    series_over = fields.BooleanField()
    you = YouSerializer(allow_null=True)
    run = RunSerializer(allow_null=True, help_text="Your own, once the round has begun.")
    progress = fields.DictField(child=LaneProgressSerializer(), help_text="By member's number.")


class LaneReplaySerializer(_NamedSerializer):
    replay = fields.DictField()


class ReplaysSerializer(Serializer[Any]):
    replays = LaneReplaySerializer(many=True)
