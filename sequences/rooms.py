"""What follows a round's places and a member's leaving. The room is locked."""

from rooms.models import Member, Round


def follow_round(round: Round) -> None:
    """Called once for each round, in the transaction that stores its places."""


def follow_leaving(member: Member) -> None:
    """For a member who has just left or been removed."""
