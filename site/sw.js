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

// Some files are *extras*, left out until they are used: a language, and "lab", which is all that
// only the lab and the teachers' pages need. A key in the cache remembers each that has been used.
const usedKey = (extra) => `${HOME}${extra}-opened`;

function extraOf(name) {
  if (/^(labkit|packages-office|parlour|editor|worker)-/.test(name)) return "lab";
  return name.match(/^language-(.+)-[0-9a-f]{10}\./)?.[1];
}

const EXTRAS = [...new Set(["en", ...Object.keys(FILES).map(extraOf).filter(Boolean)])];

// Returns the extras that are now kept.
async function fill(used = []) {
  const cache = await caches.open(CACHE);
  await Promise.all(used.map((extra) => cache.put(usedKey(extra), new Response())));
  const kept = [];
  for (const extra of EXTRAS) if (await cache.match(usedKey(extra))) kept.push(extra);
  const names = Object.keys(FILES).filter((name) => !extraOf(name) || kept.includes(extraOf(name)));
  await Promise.all(names.map(store));
  return kept;
}

async function sweep() {
  if (registration.installing || registration.waiting) return; // a later release shares the cache
  const cache = await caches.open(CACHE);
  const wanted = new Set([...EXTRAS.map(usedKey), ...Object.keys(FILES).map(keyOf)]);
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
  const { asked, extras } = event.data;
  const answer = (kept) => event.source.postMessage({ asked, kept });
  event.waitUntil(fill(extras).then(answer, () => answer(null)));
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
