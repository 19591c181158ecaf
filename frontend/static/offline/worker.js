/**
 * The service worker. Each release has a cache of its own, and each of its files an address of its
 * own, so a page only ever meets the files that it was released with. A new worker waits until the
 * last page of the old one has closed, and only then are old caches removed.
 */

/**
 * @typedef {object} Release set by the script that imports this one
 * @property {string} name
 * @property {string} language the one that is kept
 * @property {string} prefix of that language's pages, such as "/de"
 * @property {string} folder the address under which its files lie
 * @property {string[]} files
 * @property {string[]} lists data that is kept like files
 * @property {string[]} pages
 * @property {string} viewer the page that stands for every run's
 */

const worker = /** @type {any} */ (self);
/** @type {Release} */
const release = worker.release;

const CACHE = `pipeyard-${release.name}`;
const FALLBACK = "/offline/";
const PREFIX = /^\/[a-z]{2}(-[a-z]+)?(?=\/)/;
/** How long a page may take to come before the kept one is shown. */
const PAGE_PATIENCE = 2500;
/** Few, so that a game's own requests never wait for a connection. */
const LANES = 2;

/** @param {string} address */
async function download(address) {
  // Without cookies, nothing private can be in the answer.
  const headers = { "Accept-Language": release.language };
  const response = await fetch(address, { credentials: "omit", priority: "low", headers });
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}.`);
  return response;
}

async function keepRelease() {
  const cache = await caches.open(CACHE);
  const waiting = [...release.files, ...release.lists].values();
  const lane = async () => {
    for (const file of waiting) {
      if (!(await cache.match(file, { ignoreVary: true })))
        await cache.put(file, await download(file));
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  // Pages come last, so a cache that has a page has all that the page needs.
  for (const address of release.pages) {
    const page = await download(address);
    const isOurs = (await page.clone().text()).includes(release.folder);
    if (!isOurs) throw new Error(`${address} is from another release.`);
    await cache.put(address, page);
  }
}

async function dropOtherReleases() {
  if (worker.registration.installing) return;
  for (const name of await caches.keys()) {
    if (name !== CACHE && name.startsWith("pipeyard-")) await caches.delete(name);
  }
}

/**
 * The latest release's copy. Caches are listed oldest first.
 * @param {string} address
 */
async function kept(address) {
  for (const cacheName of (await caches.keys().catch(() => [])).reverse()) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return null;
}

/**
 * In the language of its address or of the page that led to it, or else in the one that is kept.
 * @type {(request: Request, path: string) => Promise<Response | null>}
 */
async function keptPage({ url, referrer }, path) {
  const prefixes = [url, referrer].map((each) => PREFIX.exec(each.replace(location.origin, "")));
  const asked = prefixes.find(Boolean)?.[0].replace("/en", "") ?? release.prefix;
  return (await kept(asked + path)) ?? kept(release.prefix + path);
}

/** A list in another language than the page's is better than none. @param {Request} request */
async function openList(request) {
  const copy = await kept(new URL(request.url).pathname);
  const language = copy?.headers.get("Content-Language")?.slice(0, 2);
  if (copy && language === request.headers.get("Accept-Language")?.slice(0, 2)) return copy;
  return fetch(request).catch(() => copy ?? Response.error());
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function openPage(request, path) {
  const fresh = fetch(request).catch(() => null);
  const copy = await keptPage(request, /^\/runs\/[^/]+\/$/.test(path) ? release.viewer : path);
  if (!copy) return (await fresh) ?? (await keptPage(request, FALLBACK)) ?? Response.error();
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE, null));
  const response = await Promise.race([fresh, tooSlow]);
  return response && response.status < 500 ? response : copy;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepRelease()));

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(Promise.all([dropOtherReleases(), worker.clients.claim()]));
});

// Nothing that passes through here is stored, and the rest of the API is not touched at all.
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/static/")) {
    event.respondWith(kept(pathname).then((copy) => copy ?? fetch(request)));
  } else if (release.lists.includes(pathname)) {
    event.respondWith(openList(request));
  } else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(openPage(request, pathname.replace(PREFIX, "")));
  }
});
