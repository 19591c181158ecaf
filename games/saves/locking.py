from accounts.models import Player


def lock_player(player: Player) -> None:
    """Have a player's devices write one at a time, even where no row exists yet to lock."""
    Player.objects.select_for_update(no_key=True).filter(id=player.id).first()
