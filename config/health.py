"""Kept for programs that import these from here."""

from frontend.health import SLOW_SECONDS, healthz

__all__ = ["SLOW_SECONDS", "healthz"]
