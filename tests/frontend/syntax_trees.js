// Reads a JSON object of pairs of scripts, and prints the names of those whose trees differ.
import { text } from "node:stream/consumers";
import { parse } from "acorn";

/** @param {string} script */
function treeOf(script) {
  const tree = parse(script, { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(tree, (key, value) => {
    if (key === "start" || key === "end") return undefined;
    return typeof value === "bigint" ? String(value) : value;
  });
}

/** @param {string} source @param {string} minified */
function differ(source, minified) {
  const tree = treeOf(source);
  try {
    return treeOf(minified) !== tree;
  } catch {
    return true;
  }
}

/** @type {Record<string, [string, string]>} */
const pairs = JSON.parse(await text(process.stdin));
const changed = Object.entries(pairs).filter(([, pair]) => differ(...pair));
process.stdout.write(JSON.stringify(changed.map(([name]) => name)));
