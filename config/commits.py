from collections.abc import Callable
from typing import ParamSpec

from django.db import transaction

P = ParamSpec("P")


def after_commit(work: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """A failure is logged, and stops neither the request nor what else follows the commit."""
    # Not a partial, on which Django's own logging of the failure would fail.
    transaction.on_commit(lambda: work(*args, **kwargs), robust=True)
