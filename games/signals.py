"""Each is sent with `run`, inside the transaction that changed it."""

from django.dispatch import Signal

# Also with `forfeit`. If that is false, a receiver that would end another run refuses instead.
run_started = Signal()

# The run has its verdict, whichever that is: look at `run.status`.
run_verified = Signal()
