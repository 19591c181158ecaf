"""A tile or piece is the sum of its openings. A side is a tile with one opening."""

RIGHT, UP, LEFT, DOWN = SIDES = (1, 2, 4, 8)
CROSS = 15


def clockwise(tile: int) -> int:
    return (tile >> 1 | tile << 3) & 15


def anticlockwise(tile: int) -> int:
    return (tile << 1 | tile >> 3) & 15


def opposite(tile: int) -> int:
    """The side across from a side, or a tile after a half turn."""
    return (tile << 2 | tile >> 2) & 15


def turns_between(tile: int, target: int) -> int:
    """The fewest clockwise turns from `tile` to `target`, which has the same shape."""
    for turns in range(3):
        if tile == target:
            return turns
        tile = clockwise(tile)
    return 3
