from typing import Any

from django.utils.translation import gettext_lazy
from rest_framework import serializers as fields
from rest_framework.serializers import Serializer

from accounts.fields import NameField
from accounts.names import clean_name
from leaderboard.desk.names import refuse_blocked
from leaderboard.serializers import ChoiceSerializer
from rooms.serializers import ReportNameSerializer

LONGEST_NAME = 60


class NameGroupSerializer(Serializer[Any]):
    name = fields.CharField(error_messages={"blank": gettext_lazy("Choose a name.")})

    def validate_name(self, typed: str) -> str:
        name = clean_name(typed, LONGEST_NAME)
        refuse_blocked(name)
        return name


class JoinGroupSerializer(Serializer[Any]):
    name = NameField(required=False, help_text="Guests need one. An account keeps its own.")


class ReportInGroupSerializer(ReportNameSerializer):
    member = fields.IntegerField(required=False, help_text="Without one, the group's own name.")


class ExportQuerySerializer(ChoiceSerializer):
    table = fields.CharField()


class GroupMemberSerializer(Serializer[Any]):
    id = fields.IntegerField()
    name = fields.CharField()
    registered = fields.BooleanField()
    owner = fields.BooleanField()
    you = fields.BooleanField()
    removed = fields.BooleanField(help_text="Only the owner is shown these.")


class GroupOutlineSerializer(Serializer[Any]):
    code = fields.CharField()
    name = fields.CharField()
    mine = fields.BooleanField(help_text="Whether the reader owns it.")
    room = fields.CharField(allow_null=True, help_text="The code of its room, while in use.")


class GroupSerializer(GroupOutlineSerializer):
    members = GroupMemberSerializer(many=True)
