// Starts Python: fetches the runtime, shows progress, and names the cause if it can't start.
// The build puts this script inside each page, after FILES: the size and hash of what it may fetch.
(() => {
  const DRAWING = 200; // milliseconds between two drawings of the progress
  const PATIENCE = 20000; // milliseconds without progress before Retry is offered

  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  if (!$("boot")) return document.body.prepend("This is only the source, and it can't run from a file. Use “python3 run.py”.");

  // include fallback.js
  // include presses.js
  // include navigation.js

  const loading = () => root.dataset.state === "loading";
  const realFetch = window.fetch.bind(window);
  const find = (pattern) => Object.keys(FILES).find((name) => pattern.test(name));
  const addressOf = (pattern) => new URL(find(pattern), location).href;
  const isScript = (name) => /\.m?js$/.test(name);
  const fileOf = (name) => name.split("/").pop();
  const checks = new Map();
  const downloads = new Map();
  let names = []; // of the files that this page needs, in this language
  let received = 0;
  let drawing;
  let waiting;
  let python;

  function fail(cause, { retry = true } = {}) {
    if (!loading()) return;
    root.dataset.state = "failed";
    $("boot-failure").textContent = cause;
    $("retry").hidden = !retry;
  }

  const failAsTooOld = () => fail(_("This browser is too old to run Python. Update it, or try another."), { retry: false });

  function drawProgress() {
    drawing = undefined;
    if (!loading()) return;
    const total = names.reduce((sum, name) => sum + FILES[name].size, 0);
    const percent = Math.min(100, Math.floor((100 * received) / total));
    $("boot-progress").value = percent;
    $("boot-words").textContent = percent < 100 ? _("Loading Python: {percent}%", { percent }) : _("Starting Python…");
    $("retry").hidden = true;
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      if (!loading()) return;
      $("boot-words").textContent += ` ${_("This is slow, but still going.")}`;
      $("retry").hidden = false;
    }, PATIENCE);
  }

  // On a quick line, drawing every step would only hold Python up.
  function receive(bytes) {
    received += bytes;
    drawing ??= setTimeout(drawProgress, DRAWING);
  }

  // Read a copy of the response, to count its bytes and to see that they all come.
  async function check(name, download) {
    const file = fileOf(name);
    let size = 0;
    try {
      const response = await download;
      if (!response.ok) return fail(_("The file {file} is missing (error {status}).", { file, status: response.status }));
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done && loading(); ) {
        size += part.value.length;
        receive(part.value.length);
      }
    } catch {
      const isLeftOut = name.startsWith("parlour-") && navigator.serviceWorker?.controller; // of the offline copy
      if (isLeftOut) return fail(_("This page needs one visit online. After that, it works offline too."));
      return fail(_("The file {file} couldn't be downloaded. Check your connection.", { file }));
    }
    if (size !== FILES[name].size) fail(_("The file {file} arrived incomplete.", { file }));
  }

  // PyScript opens IndexedDB first, and says nothing if it can't.
  function checkSiteData() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("parlour:probe");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
    }).catch(() => fail(_("This browser blocks site data here, and Python needs it. Please allow it.")));
  }

  // The service worker has checked whatever it stored, so a return visit need not count bytes.
  async function isStored(name) {
    const cacheName = `parlour:${new URL(".", location)}`;
    if (!navigator.serviceWorker?.controller) return false;
    return caches.match(name, { cacheName, ignoreSearch: true }).then(Boolean, () => false);
  }

  const fetchIntact = (name, cache) => realFetch(name, { cache, integrity: FILES[name].integrity });

  // A bad file explains an error better than the error does, so the checks get the first word.
  async function crash(error) {
    if (!loading()) return;
    await Promise.all(names.map((name) => checks.get(name) ?? check(name, realFetch(name))));
    await Promise.all(names.map((name) => fetchIntact(name).catch(() => fail(_("The file {file} is damaged.", { file: fileOf(name) })))));
    if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) return failAsTooOld();
    const detail = String(error?.message ?? error).trim().split("\n").pop();
    fail(_("Parlour hit an error while starting: {detail}", { detail }));
  }

  // Hosts don't compress a zip or a catalogue, so the build has done it.
  const decompress = (body) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

  async function unpack(name) {
    const { body } = await downloads.get(name);
    return name.endsWith(".gzip") ? decompress(body) : new Response(body).arrayBuffer();
  }

  // Left alone, PyScript and Pyodide fetch their files one after another. Here they all start at
  // once, and each is handed over when it is asked for.
  function startDownloads(stored) {
    // import() can't be handed a download, so the browser fetches and compiles the scripts itself.
    for (const href of stored ? [] : names.filter(isScript)) {
      const onload = () => receive(FILES[href].size);
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onload }));
    }
    for (const name of names.filter((each) => !isScript(each))) {
      downloads.set(name, realFetch(name));
      if (!stored) checks.set(name, check(name, downloads.get(name)));
    }
    const library = unpack(find(/python_stdlib/)).then((bytes) => new Response(bytes));
    const handed = new Map([[addressOf(/python_stdlib/).replace(/gzip$/, "zip"), library]]);
    for (const pattern of [/^pyscript-/, /lock\.json$/, /\.wasm$/]) handed.set(addressOf(pattern), downloads.get(find(pattern)));
    window.fetch = (url, options) => {
      const download = handed.get(String(url));
      handed.delete(String(url));
      return download ?? realFetch(url, options);
    };

    // Compile early too. Pyodide would swallow a failure here, and then wait for ever.
    const compiling = WebAssembly.compileStreaming(downloads.get(find(/\.wasm$/)));
    compiling.catch(crash);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(crash) };
    };
  }

  // A game page has only the games' modules, unless it is on a class task's desk.
  // The first page that needs more fetches the whole package.
  const needsAll = (page, url) => "whole" in page.body.dataset || /desk[=%]/i.test(new URL(url).hash);
  let archive; // of the whole package
  let isWhole = needsAll(document, location);
  const lacksModulesFor = (page, url) => !isWhole && needsAll(page, url);

  const installArchive = () => python?.FS.writeFile("parlour.zip", new Uint8Array(archive));
  const installBundle = (bundle) => python.pyimport("bundles").add(python.toPy(new Uint8Array(bundle)), "parlour.zip");

  async function fetchModulesFor(page, url) {
    if (!lacksModulesFor(page, url)) return;
    archive = await (await fetchIntact(find(/^parlour-/))).arrayBuffer();
    isWhole = true;
    installArchive();
    python?.runPython("import sys; sys.path_importer_cache.clear()"); // which says that there is no such file
  }

  // Python calls this, in web/browser/packages.py.
  window.fetchPackages = async (title) => {
    const name = find(new RegExp(`^packages-${title}-`));
    const { body } = await fetchIntact(name).catch(() => fetchIntact(name, "reload")); // the cache's copy may be the bad one
    return decompress(body);
  };

  function refuseToStart() {
    if (location.protocol === "file:") return fail(_("Parlour can't run from a file. Serve it with “python3 run.py” or “parlour”."));
    if (!window.WebAssembly) return fail(_("Python needs WebAssembly, which this browser has off."));
    if (!WebAssembly.compileStreaming || !window.DecompressionStream) return failAsTooOld();
  }

  function suitTheBrowser() {
    // Given this, Pyodide runs Python on a stack of its own. Parlour has no use for that, and
    // Chromium now and then crashes the tab when it samples such a stack.
    delete WebAssembly.Suspending;
    // An iPad calls itself a Mac. A worker can't count touch points, so the lab passes this on.
    const { userAgent, maxTouchPoints } = navigator;
    const apple = /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
    if (root.toggleAttribute("data-fallback", apple)) avoidWasmGC();
  }

  function run(code) {
    try {
      python.runPython(code);
    } catch (error) {
      console.error(error);
      crash(error);
    }
  }

  async function start() {
    const startsWhole = isWhole;
    const modules = find(startsWhole ? /^parlour-/ : /^games-/);
    await translated;
    refuseToStart();
    if (!loading()) return;
    suitTheBrowser();
    addEventListener("unhandledrejection", (event) => crash(event.reason));
    checkSiteData();
    const catalogue = LANGUAGES[root.lang].catalogue;
    names = Object.keys(FILES).filter((name) => /^(runtime|pyscript)-/.test(name) || name === modules || name === catalogue);
    const stored = (await Promise.all([find(/\.wasm$/), modules].map(isStored))).every(Boolean);
    received = stored ? Infinity : 0;
    drawProgress();
    startDownloads(stored);

    const unpacking = Promise.all([modules, catalogue].filter(Boolean).map(unpack));
    const [{ hooks }] = await Promise.all([/\/core\.js/, /asm\.mjs/, /pyodide\.mjs/].map((pattern) => import(addressOf(pattern))));
    hooks.main.onReady.add(async (pyscript) => {
      // PyScript's own `run` first writes out its module's source, but the library has that compiled.
      pyscript.run = run;
      if (python) return; // PyScript calls this for every script
      const [own, messages] = await unpacking;
      if (root.dataset.state === "failed") await new Promise(() => {}); // nothing may follow a failure
      if (messages) chosenLanguage.catalogue = messages;
      python = pyscript.interpreter;
      if (startsWhole) archive = own;
      if (archive) installArchive();
      else installBundle(own);
    });
  }

  async function retry() {
    $("retry").ariaDisabled = "true";
    // The cache may hold the very file that is broken, so fetch past it.
    const refetch = (name) => realFetch(name, { cache: "reload" }).then((response) => response.arrayBuffer());
    if (root.dataset.state === "failed") {
      $("boot-failure").textContent = _("Downloading again…");
      await Promise.allSettled(names.map(refetch));
    }
    location.reload();
  }

  // The home page puts Today first for someone who has played, and must know before it is drawn.
  function notePlayed() {
    try {
      root.toggleAttribute("data-played", ["higherlower", "oddball"].some((game) => `parlour:setting:${game}-game` in localStorage));
    } catch {} // with storage off, nobody has
  }

  notePlayed();
  addEventListener("parlour:page", notePlayed);
  $("retry").addEventListener("click", retry);
  followLinks(lacksModulesFor, fetchModulesFor);
  start();
})();
