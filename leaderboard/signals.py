from django.dispatch import Signal

# With `entry`, just before it is saved and placed. A receiver may set its name and visibility.
entry_saving = Signal()
