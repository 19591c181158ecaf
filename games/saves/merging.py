"""Joining a guest's saves, history, bests and preferences to a player's."""

from accounts.models import Player
from accounts.players import lock_player
from games.saves.bests import bests_of, merge_bests
from games.saves.logs import have_parted, is_further, is_newer
from games.saves.models import Save
from games.saves.records import merge_histories
from games.saves.serializers import SaveSerializer


def merge_saved_data(guest: Player, player: Player) -> None:
    lock_player(player)
    merge_bests(player, bests_of(guest))
    merge_histories(guest, player)
    chosen = list(player.preferences.values_list("name", flat=True))
    guest.preferences.exclude(name__in=chosen).update(player=player)
    for save in guest.saves.all():
        if held := player.saves.filter(slot=save.slot).first():
            save = _joined(held, save)
        save.player = player
        save.save()


def _joined(held: Save, brought: Save) -> Save:
    """One save out of the account's and the guest's. Neither's unfinished game is lost."""
    if is_newer(held) or is_newer(brought):
        kept, other = (held, brought) if _newness(held) >= _newness(brought) else (brought, held)
        kept.displaced = {**SaveSerializer(other).data, "device": other.device}
    elif have_parted(held.replay, brought.replay):
        kept, other = (held, brought) if _is_under_way(held) else (brought, held)
        if _is_under_way(other):
            kept.displaced = {**SaveSerializer(other).data, "device": other.device}
    else:
        kept, other = (brought, held) if is_further(brought, held) else (held, brought)
    other.delete()
    # Past both, so that no device of either takes its revision for the current one.
    kept.revision = max(held.revision, brought.revision) + 1
    return kept


def _newness(save: Save) -> tuple[bool, int]:
    return is_newer(save), save.version


def _is_under_way(save: Save) -> bool:
    return bool(save.replay["moves"]) and not save.over
