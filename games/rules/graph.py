"""Walks over any graph of numbered nodes, given as a function from a node to its links."""

from collections.abc import Callable, Iterable

Links = Callable[[int], Iterable[int]]


def find_groups(starts: Iterable[int], links: Links) -> list[list[int]]:
    """The connected groups that hold any of `starts`."""
    seen = set()
    groups = []
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for node in group:
            for other in links(node):
                if other not in seen:
                    seen.add(other)
                    group.append(other)
        groups.append(group)
    return groups


def find_loops(starts: Iterable[int], links: Links) -> list[list[int]]:
    """Loops that between them cover every loop within reach of `starts`."""
    tree: dict[int, tuple[int, int]] = {}  # each node's parent and depth in a spanning tree
    loops = []
    for start in starts:
        if start in tree:
            continue
        tree[start] = (start, 0)
        reached = [start]
        for node in reached:
            parent, depth = tree[node]
            for other in links(node):
                if other not in tree:
                    tree[other] = (node, depth + 1)
                    reached.append(other)
                elif other < node and other != parent and tree[other][0] != node:
                    loops.append(_tree_path(tree, node, other))
    return loops


def _tree_path(tree: dict[int, tuple[int, int]], a: int, b: int) -> list[int]:
    path = []
    while a != b:
        if tree[a][1] > tree[b][1]:
            path.append(a)
            a = tree[a][0]
        else:
            path.append(b)
            b = tree[b][0]
    return [*path, a]
