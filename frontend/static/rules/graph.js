// Walks over any graph of numbered nodes, given as a function from a node to its links.

/** @typedef {(node: number) => Iterable<number>} Links */

/**
 * The connected groups that hold any of `starts`.
 * @param {Iterable<number>} starts
 * @param {Links} links
 */
export function findGroups(starts, links) {
  const seen = new Set();
  const groups = [];
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const group = [start];
    for (const node of group) {
      for (const other of links(node)) {
        if (seen.has(other)) continue;
        seen.add(other);
        group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}

/**
 * Loops that between them cover every loop within reach of `starts`.
 * @param {Iterable<number>} starts
 * @param {Links} links
 */
export function findLoops(starts, links) {
  /** @type {Map<number, number[]>} each node's parent and depth in a spanning tree */
  const tree = new Map();
  const loops = [];
  for (const start of starts) {
    if (tree.has(start)) continue;
    tree.set(start, [start, 0]);
    const reached = [start];
    for (const node of reached) {
      const [parent, depth] = tree.get(node) ?? [];
      for (const other of links(node)) {
        const [otherParent] = tree.get(other) ?? [];
        if (otherParent === undefined) {
          tree.set(other, [node, depth + 1]);
          reached.push(other);
        } else if (other < node && other !== parent && otherParent !== node) {
          loops.push(treePath(tree, node, other));
        }
      }
    }
  }
  return loops;
}

/**
 * @param {Map<number, number[]>} tree
 * @param {number} a
 * @param {number} b
 */
function treePath(tree, a, b) {
  const path = [];
  while (a !== b) {
    const [parentA, depthA] = tree.get(a) ?? [];
    const [parentB, depthB] = tree.get(b) ?? [];
    path.push(depthA > depthB ? a : b);
    if (depthA > depthB) a = parentA;
    else b = parentB;
  }
  return [...path, a];
}

/**
 * The nodes on a shortest way between two that are connected, both included.
 * @param {number} start
 * @param {number} goal
 * @param {Links} links
 */
export function findPath(start, goal, links) {
  const parents = new Map([[goal, goal]]);
  for (const node of parents.keys()) {
    if (node === start) break;
    for (const other of links(node)) if (!parents.has(other)) parents.set(other, node);
  }
  const path = [start];
  while (start !== goal) {
    start = parents.get(start) ?? goal;
    path.push(start);
  }
  return path;
}
