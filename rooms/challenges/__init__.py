"""A finished game sent to friends: a room with one round, which each plays when they like."""
