from typing import Any

from django.utils.translation import gettext
from rest_framework import serializers as fields
from rest_framework.serializers import Serializer

from accounts.fields import NameField
from games.models import Status
from games.serializers import RunSerializer
from rooms.challenges.standings import REMARKS


class ChallengerSerializer(Serializer[Any]):
    name = NameField(required=False, help_text="A guest needs one once. An account keeps its own.")


class SendChallengeSerializer(ChallengerSerializer):
    run = fields.UUIDField(required=False, help_text="One of yours that has ended.")
    replay = fields.DictField(required=False, help_text="A finished game that was no run.")

    def validate(self, sent: dict[str, Any]) -> dict[str, Any]:
        if ("run" in sent) == ("replay" in sent):
            raise fields.ValidationError(gettext("Send either a run or a replay."))
        return sent


class ChallengeRowSerializer(Serializer[Any]):
    rank = fields.IntegerField(allow_null=True)
    number = fields.IntegerField()
    name = fields.CharField()
    sender = fields.BooleanField()
    you = fields.BooleanField()
    status = fields.ChoiceField(Status.values)
    outcome = fields.DictField(allow_null=True, help_text="Its `time` is the ranked one.")
    remark = fields.ChoiceField(REMARKS, help_text="Why the result is not like the others.")
    new = fields.BooleanField(help_text="For the sender: it has ended since they last read it.")


class ChallengeSummarySerializer(Serializer[Any]):
    code = fields.CharField()
    game = fields.CharField()
    title = fields.CharField()
    mine = fields.BooleanField(help_text="Whether you sent it.")
    standings = ChallengeRowSerializer(many=True)


class ChallengeListSerializer(Serializer[Any]):
    challenges = ChallengeSummarySerializer(many=True)


class PaceSerializer(Serializer[Any]):
    whole = fields.IntegerField(help_text="All tiles, or 0 where the score counts.")
    steps = fields.ListField(
        child=fields.ListField(child=fields.IntegerField()),
        help_text="Each is a game time, and the tiles joined or the score by then.",
    )


class ChallengeSerializer(ChallengeSummarySerializer):
    pace = PaceSerializer(help_text="The sender's ghost.")
    run = RunSerializer(allow_null=True, help_text="Your attempt, once you have started it.")


class ChallengeReplaySerializer(Serializer[Any]):
    replay = fields.DictField()
