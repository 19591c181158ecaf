/** Runs in every page. It logs each text that is ever there, shown or not, outside the marks. */
globalThis.watchForUnmarkedText = ({ language, open, close, prefix }) => {
  const SKIPPED = 'script, style, kbd, textarea, [translate="no"]';
  const ATTRIBUTES =
    /^(alt|label|title|placeholder|aria-(label|description|roledescription|valuetext))$/;
  const PREVIEWS =
    'meta[name="description"], meta[property$="title"], meta[property$="description"]';
  const told = new Set();

  /** A message can span elements, so `state` carries on from one text to the next. */
  function check(text, where, state = { depth: 0 }) {
    let bare = "";
    for (const character of String(text)) {
      if (character === open) state.depth++;
      else if (character === close) state.depth--;
      bare += state.depth > 0 || character === close ? " " : character;
    }
    const found = bare.replace(/\s+/g, " ").trim();
    if (!/[a-z]/i.test(found) || told.has(found)) return;
    told.add(found);
    console.debug(prefix + JSON.stringify([found, `${location.pathname} ${where}`]));
  }

  function walk(node, state) {
    const place = (element) => element?.closest?.("[id]")?.id ?? element?.localName;
    if (node instanceof Text) return check(node.data, place(node.parentElement), state);
    if (node instanceof Element) {
      for (const { name, value } of node.attributes) {
        if (ATTRIBUTES.test(name)) check(value, `${place(node)} ${name}`);
      }
      if (node.matches(PREVIEWS)) check(node.content, "meta");
      if (node.matches(SKIPPED)) return;
      if (node.localName === "template") return walk(node.content, state);
      if (node.localName === "noscript") return check(node.textContent.replace(/<.*?>/g, ""), "");
    }
    for (const child of node.childNodes) walk(child, state);
  }
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(() => walk(document, { depth: 0 })).observe(document, everything);

  function listen(owner, method) {
    const plain = owner?.[method];
    if (!plain) return;
    owner[method] = function (text, ...more) {
      check(text, method);
      return plain.call(this, text, ...more);
    };
  }
  listen(CanvasRenderingContext2D.prototype, "fillText");
  listen(navigator.clipboard, "writeText");
  listen(window, "confirm");

  // The browser's own words count as marked if they were asked for in the page's language.
  const marked = (text) => (/[a-z]/i.test(text) ? open + text + close : text);
  const formats = {
    DateTimeFormat: ["format", (plain, ...values) => marked(plain.format(...values))],
    NumberFormat: ["format", (plain, value) => marked(plain.format(value))],
    RelativeTimeFormat: ["format", (plain, ...values) => marked(plain.format(...values))],
    DisplayNames: ["of", (plain, code) => marked(plain.of(code))],
    ListFormat: [
      "format",
      (plain, items) =>
        plain
          .formatToParts(items)
          .map(({ type, value }) => (type === "literal" ? marked(value) : value))
          .join(""),
    ],
  };
  for (const [name, [method, format]] of Object.entries(formats)) {
    Intl[name] = new Proxy(Intl[name], {
      construct(Plain, given) {
        const made = new Plain(...given);
        if (given[0] !== language) return made;
        const plain = new Plain(...given);
        return Object.defineProperty(made, method, { value: (...all) => format(plain, ...all) });
      },
    });
  }
  Date.prototype.toLocaleDateString = function (...given) {
    return new Intl.DateTimeFormat(...given).format(this);
  };
};
