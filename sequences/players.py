"""What a name, a merge and a deletion mean for all that a player has."""

from accounts.models import Player, User
from accounts.signals import name_requested, player_leaving, players_merged
from daily.attempts import merge_attempts
from duels.following import leave_duels, rename_rating, rerate_for_ruling
from games.saves.merging import merge_saved_data
from journey.stars import merge_stars
from leaderboard.desk import cases, names
from leaderboard.desk.models import Ruling
from leaderboard.desk.reports import move_reports
from leaderboard.entries import claim_entries
from leaderboard.together import take_off_tables
from rooms.groups.members import merge_groups
from rooms.groups.names import rename_for_ruling, rename_in_groups
from rooms.members import leave_all_rooms, merge_memberships
from rooms.names import follow_account, follow_ruling
from rooms.reports import follow_ruling_on_tables, move_name_reports


def check_name(name: str) -> None:
    """Raise ValidationError unless a guest or an account may take a name that nobody owns."""
    names.refuse_blocked(name)
    name_requested.send(User, name=name)


def check_rename(player: Player, name: str) -> None:
    """Raise ValidationError unless the account may give up its name for this one."""
    names.keep_moderators_name(player, name)


def spread_new_name(player: Player) -> None:
    """For a locked account that has just been renamed."""
    claim_entries(player)
    names.follow_renamed_account(player)
    follow_account(player)
    rename_in_groups(player)
    rename_rating(player)


def spread_ruling(ruling: Ruling) -> None:
    """Carry a ruling, or its undoing, to ratings and to the names shown outside the tables."""
    follow_ruling(ruling)
    rename_for_ruling(ruling)
    follow_ruling_on_tables(ruling)
    rerate_for_ruling(ruling)


def hand_over(guest: Player, player: Player) -> None:
    """Move all that a guest owns to a player. Both are locked, and the guest is deleted next."""
    # Before the entries, so that signing in or up is no way out of a bar.
    move_reports(guest, player)
    guest.rulings.update(player=player)
    guest.runs.update(player=player)
    merge_saved_data(guest, player)
    merge_stars(guest, player)
    if player.registered:
        claim_entries(player)
    cases.apply_moved_rulings(player)
    merge_attempts(guest, player)
    merge_memberships(guest, player)
    merge_groups(guest, player)
    move_name_reports(guest, player)
    players_merged.send(Player, guest=guest, player=player)


def prepare_to_delete(player: Player) -> None:
    """For a locked player."""
    # The cascade would lock tables first, and in any order, and so deadlock with a verdict.
    take_off_tables(player)
    leave_all_rooms(player)
    leave_duels(player)
    player_leaving.send(Player, player=player)
