// Starts Python: fetches the runtime, shows progress, and names the cause if it can't start.
// The build puts this script inside each page.
(() => {
  // The build fills in each file that starting needs, with its size and hash.
  const FILES = {};
  const PATIENCE = 20000; // milliseconds without progress before Retry is offered
  const TOO_OLD = "This browser is too old to run Python. Update it, or try another.";

  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const loading = () => root.dataset.state === "loading";
  const realFetch = window.fetch.bind(window);
  const NAMES = Object.keys(FILES);
  const addressOf = (ending) => new URL(NAMES.find((name) => name.endsWith(ending)), location).href;
  const isScript = (name) => /\.m?js$/.test(name);
  const checks = new Map();
  const total = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  let waiting;
  let lastError = "";

  function fail(cause) {
    if (!loading()) return;
    root.dataset.state = "failed";
    // A page opened straight from the source folder has no panel for this.
    if (!$("boot")) return document.body.prepend(cause);
    $("boot-failure").textContent = cause;
    $("retry").hidden = cause === TOO_OLD;
  }

  function progress() {
    if (!loading()) return;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    $("boot-progress").value = percent;
    $("boot-words").textContent = percent < 100 ? `Loading Python: ${percent}%` : "Starting Python…";
    $("retry").hidden = true;
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      $("boot-words").textContent += " This is slow, but still going.";
      $("retry").hidden = false;
    }, PATIENCE);
  }

  // Read a copy of the response, to count its bytes and to see that they all come.
  async function check(name, download) {
    const file = name.split("/").pop();
    let size = 0;
    try {
      const response = await download;
      if (!response.ok) return fail(`The file ${file} is missing (error ${response.status}).`);
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done && loading(); progress()) {
        size += part.value.length;
        received += part.value.length;
      }
    } catch {
      return fail(`The file ${file} couldn't be downloaded. Check your connection.`);
    }
    if (size !== FILES[name].size) fail(`The file ${file} arrived incomplete.`);
  }

  // PyScript opens IndexedDB first, and says nothing if it can't.
  function checkSiteData() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("parlour:probe");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
    }).catch(() => fail("This browser blocks site data here, and Python needs it. Please allow it."));
  }

  // The service worker has checked whatever it stored, so a return visit need not count bytes.
  async function isStored() {
    const cacheName = `parlour:${new URL(".", location)}`;
    if (!navigator.serviceWorker?.controller) return false;
    return caches.match(addressOf(".wasm"), { cacheName, ignoreSearch: true }).then(Boolean, () => false);
  }

  function areIntact() {
    const checked = NAMES.map((name) => realFetch(name, { integrity: FILES[name].integrity }));
    return Promise.all(checked).then(() => true, () => false);
  }

  // A bad file explains an error better than the error does, so the checks get the first word.
  async function crash(error) {
    if (!loading()) return;
    await Promise.all(NAMES.map((name) => checks.get(name) ?? check(name, realFetch(name))));
    const unreadable = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    if (unreadable && (await areIntact())) return fail(TOO_OLD);
    const detail = String(error?.message ?? error).trim().split("\n").pop();
    fail(`Parlour hit an error while starting: ${detail}`);
  }

  // Left alone, PyScript and Pyodide fetch their files one after another. Here they all start at
  // once, and each is handed over when it is asked for.
  function startDownloads(stored) {
    const downloads = new Map();
    for (const name of NAMES) {
      if (stored && isScript(name)) continue;
      const download = realFetch(name);
      if (!stored) checks.set(name, check(name, download));
      downloads.set(new URL(name, location).href, download);
    }
    window.fetch = (url, options) => {
      const download = downloads.get(String(url));
      downloads.delete(String(url));
      return download ?? realFetch(url, options);
    };

    // Compile early too. Pyodide would swallow a failure here, and then wait for ever.
    const compiling = WebAssembly.compileStreaming(downloads.get(addressOf(".wasm")));
    compiling.catch(crash);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(crash) };
    };
  }

  async function start() {
    if (location.protocol === "file:") {
      return fail("Parlour can't run from a file. Serve it with “python3 run.py” or “parlour”.");
    }
    if (!window.WebAssembly) return fail("Python needs WebAssembly, which this browser has off.");
    if (!WebAssembly.compileStreaming) return fail(TOO_OLD);
    // Given this, Pyodide runs Python on a stack of its own. Parlour has no use for that, and
    // Chromium now and then crashes the tab when it samples such a stack.
    delete WebAssembly.Suspending;
    addEventListener("unhandledrejection", (event) => crash(event.reason));
    addEventListener("py:done", () => crash(lastError), { capture: true, once: true });
    checkSiteData();
    const stored = await isStored();
    received = stored ? total : 0;
    progress();
    startDownloads(stored);

    // import() can't be handed a download, but it finds a finished one in the HTTP cache.
    await Promise.all(NAMES.filter(isScript).map((name) => checks.get(name)));
    if (!loading()) return;
    const scripts = ["/core.js", "/pyodide.asm.mjs", "/pyodide.mjs"];
    const [{ hooks }] = await Promise.all(scripts.map((ending) => import(addressOf(ending))));
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (error) => console.error((lastError = error));
    });
  }

  async function retry() {
    $("retry").ariaDisabled = "true";
    // The cache may hold the very file that is broken, so fetch past it.
    const refetch = (name) => realFetch(name, { cache: "reload" }).then((it) => it.arrayBuffer());
    if (root.dataset.state === "failed" && location.protocol !== "file:") {
      $("boot-failure").textContent = "Downloading again…";
      await Promise.allSettled(NAMES.map(refetch));
    }
    location.reload();
  }

  $("retry")?.addEventListener("click", retry);
  start();
})();
