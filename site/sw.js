// The service worker: keeps one whole release in a cache, and serves every page from it.
// The build puts FILES before it: each file's name and hash. So any change to the site changes this
// script, and that is how the browser learns of a release.

// Sites share an origin on GitHub Pages, so the cache is named for this copy's own address.
const HOME = registration.scope;
const CACHE = `parlour:${HOME}`;

// With the hash in its key, a file that two releases share is stored and downloaded only once,
// and a release that is still downloading overwrites nothing of the one in use.
const keyOf = (name) => `${HOME}${name}?${encodeURIComponent(FILES[name])}`;
const isHashed = (name) => /-[0-9a-f]{10}[./]/.test(name);

// The browser checks the hash, so a cut-off file, or another release's, is never stored.
async function download(name) {
  const get = (cache) => fetch(HOME + name, { cache, integrity: FILES[name] });
  const response = await (isHashed(name) ? get("force-cache").catch(() => get("reload")) : get("no-cache"));
  // Some hosts redirect x.html to x, and a browser refuses a page that remembers being redirected.
  return response.redirected ? new Response(response.body, response) : response;
}

const storing = new Map();

// Store a file if it is missing. Two callers share one download.
function store(name) {
  const work = async () => {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(keyOf(name)))) await cache.put(keyOf(name), await download(name));
  };
  if (!storing.has(name)) storing.set(name, work().finally(() => storing.delete(name)));
  return storing.get(name);
}

// What only the lab and the teachers' pages need is left out until one of them has been opened.
const isForLab = (name) => /^(labkit|packages-office|parlour|editor|worker)-/.test(name);

// Empty entries in the cache remember these, and so are forgotten if it is cleared.
const LAB_OPENED = `${HOME}lab-opened`;
const ANNOUNCED = `${HOME}announced`;

// Returns the extras that are now kept: "lab", or none.
async function fill(extras = []) {
  const cache = await caches.open(CACHE);
  if (extras.includes("lab")) await cache.put(LAB_OPENED, new Response());
  const withLab = await cache.match(LAB_OPENED);
  await Promise.all(Object.keys(FILES).filter((name) => withLab || !isForLab(name)).map(store));
  return withLab ? ["lab"] : [];
}

async function answer(page, kept) {
  const cache = await caches.open(CACHE);
  const isNews = !(await cache.match(ANNOUNCED));
  await cache.put(ANNOUNCED, new Response());
  page.postMessage({ kept, isNews });
}

async function sweep() {
  if (registration.installing || registration.waiting) return; // a later release shares the cache
  const cache = await caches.open(CACHE);
  const wanted = new Set([LAB_OPENED, ANNOUNCED, ...Object.keys(FILES).map(keyOf)]);
  const old = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

// After an eviction the network serves the page, and the page then asks for a refill.
async function serve(name, request) {
  const stored = await caches.match(keyOf(name), { cacheName: CACHE }).catch(() => null);
  if (!stored) return fetch(request);
  // The browser keeps the code that it compiled on the first visit with the HTTP cache's copy, so
  // that copy starts quicker. Its name holds its hash, and asking for it never uses the network.
  if (!name.includes("/pyodide.asm.")) return stored;
  const twin = await fetch(HOME + name, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return twin?.ok ? twin : stored;
}

addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => event.waitUntil(sweep().then(() => clients.claim())));

addEventListener("message", (event) => {
  // A new release waits until the player asks for it, or until every tab is closed.
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (!event.data.extras) return;
  const { extras, wantsAnswer } = event.data;
  // If a download fails, the next page asks again.
  event.waitUntil(fill(extras).then((kept) => wantsAnswer && answer(event.source, kept), () => {}));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length) || "index";
  // Hosts also serve a page without its ".html".
  const name = [path, `${path}.html`].find((each) => Object.hasOwn(FILES, each));
  if (name) return event.respondWith(serve(name, event.request));
  if (event.request.mode !== "navigate") return;
  // 404.html mends a link whose # has become %23, and needs no network for that.
  const notFound = () => serve("404.html", event.request);
  event.respondWith(path.includes("%23") ? notFound() : fetch(event.request).catch(notFound));
});
