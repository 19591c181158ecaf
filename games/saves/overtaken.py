"""Kept for programs that import it from here."""

from accounts.overtaken import overtaken_middleware

__all__ = ["overtaken_middleware"]
