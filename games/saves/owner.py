"""Kept for programs that import these from here."""

from accounts.owner import GUEST, OWNER, owner_middleware, owner_name, refuse_stale_page

__all__ = ["GUEST", "OWNER", "owner_middleware", "owner_name", "refuse_stale_page"]
