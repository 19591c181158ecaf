"""Simulated players, for looking round a new site."""
