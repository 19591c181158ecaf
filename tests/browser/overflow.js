/** Lists what sticks out: of the screen, of a button or other box, or of the game into the header. */
async () => {
  await document.fonts.ready;
  // Boards refit a frame after the window does.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);

  const SLACK = 1.5;
  const found = new Set();
  const name = (box) => box.localName + (box.id ? `#${box.id}` : `.${box.classList[0] ?? ""}`);
  const isBeside = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const isAboveOrBelow = (inner, outer, slack) =>
    inner.top < outer.top - slack || inner.bottom > outer.bottom + slack;
  const screen = { left: 0, right: document.documentElement.clientWidth };

  function boxesAround(element) {
    const boxes = [];
    for (let box = element; box !== document.body; box = box.parentElement) boxes.push(box);
    return boxes.map((box) => [box, getComputedStyle(box), box.getBoundingClientRect()]);
  }

  function check(what, area, holder) {
    const boxes = boxesAround(holder);
    const isForListeners = ([, style]) => style.clipPath === "inset(50%)";
    if (!area.width || boxes.some(isForListeners)) return;
    let scrollsDown = false;
    for (const [box, style, edges] of boxes) {
      if (["inline", "contents"].includes(style.display)) continue;
      // A point, about which what it holds is centred.
      if (style.position === "absolute" && !edges.width && !edges.height) break;
      // A player's name may be cut short, and a part that says so may scroll.
      if (style.textOverflow === "ellipsis" && holder.closest("bdi, [translate=no]")) return;
      if (box.matches("[role=region][tabindex]") && style.overflowX === "auto") return;
      scrollsDown ||= style.overflowY === "auto";
      // A font's own height can be greater than its line's.
      const isTooTall =
        !scrollsDown &&
        box.matches("button, .button, .top, .strip, .game") &&
        isAboveOrBelow(area, edges, SLACK + area.height / 5);
      if (isBeside(area, edges) || isTooTall) return found.add(`${what} leaves ${name(box)}`);
      if (["absolute", "fixed"].includes(style.position)) break;
    }
    if (isBeside(area, screen)) found.add(`${what} leaves the screen`);
  }

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement) || parentElement.closest("svg, textarea")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const line of range.getClientRects())
      check(`"${data.trim().slice(0, 30)}"`, line, parentElement);
  }
  for (const box of document.querySelectorAll("button, .button, select, .stage, .card, dialog")) {
    const isAfloat = ["absolute", "fixed"].includes(getComputedStyle(box).position);
    if (isShown(box))
      check(name(box), box.getBoundingClientRect(), isAfloat ? document.body : box.parentElement);
  }
  if (document.documentElement.scrollWidth > screen.right) found.add("the page scrolls sideways");
  return [...found];
};
