from django.dispatch import Signal

# With `guest` and `player`, inside the transaction: move what the guest owns to the player.
# The guest is deleted afterwards, with whatever still points to it.
players_merged = Signal()
