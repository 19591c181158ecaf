"""Who may hear a room's news."""

from collections.abc import Collection
from uuid import UUID

from django.utils.crypto import constant_time_compare

from config.topics import Topics
from rooms.codes import LENGTH, topic_name
from rooms.finding import room_coded
from rooms.members import member_of
from rooms.models import Membership
from rooms.presence import note_present, unnoted_members


class RoomTopics(Topics):
    def may_read(self, name: str, player_id: UUID | None) -> bool:
        code = name[:LENGTH]
        if not constant_time_compare(name, topic_name(code)):
            return False
        room = room_coded(code)
        if room is None:
            return False
        member = member_of(room, player_id)
        return not (member and member.state == Membership.REMOVED)

    def note_readers(self, readers: Collection[tuple[str, UUID]]) -> None:
        reading = {(name[:LENGTH], player_id) for name, player_id in readers}
        unnoted = unnoted_members().filter(room__code__in={code for code, _ in reading})
        found = unnoted.values_list("id", "room__code", "player")
        note_present([id for id, code, player_id in found if (code, player_id) in reading])
