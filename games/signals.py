"""Each is sent with `run`, inside the transaction that changed it."""

from django.dispatch import Signal

run_started = Signal()

# The run has its verdict, whichever that is: look at `run.status`.
run_verified = Signal()
