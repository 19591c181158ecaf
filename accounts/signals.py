from django.dispatch import Signal

# With `guest` and `player`, inside the transaction, once the site's own data has moved.
# The guest is deleted afterwards, with whatever still points to it.
players_merged = Signal()

# With `player`, who is locked and about to be deleted, inside the transaction.
player_leaving = Signal()

# With `name`, before a guest or a new account takes it. Raise ValidationError to refuse it.
name_requested = Signal()

# With `player`. Return the app's part of their data download, as a dictionary of new keys.
# A list that can be long should be an iterator, such as `QuerySet.iterator` gives.
data_requested = Signal()
