from django.dispatch import Signal

# With `entry`, just before it is saved and placed. A receiver may set its name and visibility.
entry_saving = Signal()

# With `player` and `entries`, before all of theirs are saved at once: for a receiver that reads the
# database. `entry_saving` follows for each, with `together=True`.
entries_saving = Signal()

# With those `entries` whose visibility that has changed. No `post_save` is sent for them.
visibility_changed = Signal()

# With `entry`, once its player has made or corrected it, inside the transaction.
run_entered = Signal()
