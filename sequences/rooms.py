"""What follows a round's places and a member's leaving. The room is locked."""

from duels.course import move_on
from rooms.models import Kind, Member, Round


def follow_round(round: Round) -> None:
    """Called once for each round, in the transaction that stores its places."""
    if round.room.kind == Kind.DUEL:
        move_on(round.room)


def follow_leaving(member: Member) -> None:
    """For a member who has just left or been removed."""
    if member.room.kind == Kind.DUEL:
        move_on(member.room)
