// The lab's worker: starts a Python of its own, and answers the page's requests about one program.

const MOST_MEMORY = 256 * 2 ** 20; // bytes: much more, and a phone might close the whole tab
const WASM_PAGE = 2 ** 16;
const STACK = 96 * 2 ** 10; // bytes: at 128 KB, Chromium ran out first on the JavaScript fallback
const SIGINT = 2;
const GZIP = 31; // how zlib is asked for that format
const REPORTING = 250; // milliseconds between two reports of progress, or two interruptions

// What leads to the offline copy, to other tabs, or to a new worker that would have them again.
const WITHHELD = /^(caches|indexedDB|navigator|BroadcastChannel|Worker|webkit.*FileSystem.*)$/;

function withhold() {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (WITHHELD.test(name)) delete scope[name];
  }
}

// Python takes a refusal to grow as a MemoryError, on the learner's own line.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

// Python keeps looking here for a Ctrl+C, and finds one once its time is up. Each look also leaves
// WebAssembly for a moment, and that is the only time at which WebKit can end a worker.
const alarm = {
  time: Infinity,
  get 0() {
    if (Date.now() < this.time) return 0;
    this.time = Date.now() + REPORTING;
    return SIGINT;
  },
  set 0(_) {},
};

// Recursion through C, as under @cache, uses up the browser's own stack, which ends the worker.
// Python watches only its own, so that is made small enough to run out first, as a RecursionError.
function limitStack({ _module: wasm }) {
  wasm._PyUnstable_ThreadState_SetStackProtection(wasm._PyThreadState_Get(), wasm._emscripten_stack_get_current() - STACK, STACK);
}

// include fallback.js

async function download(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: error ${response.status}`);
  return response;
}

// The page has all but the library already, so the library's bytes are the measure of progress.
async function downloadLibrary({ kit, bytes, cache }, port) {
  const parts = [];
  let received = 0;
  const reports = setInterval(() => port.postMessage(Math.min(99, Math.floor((100 * received) / bytes))), REPORTING);
  try {
    const reader = (await download(`${kit}/python_stdlib.zip`, cache)).body.getReader();
    for (let part; !(part = await reader.read()).done; received += part.value.length) parts.push(part.value);
  } finally {
    clearInterval(reports);
  }
  port.postMessage(100);
  return new Blob(parts);
}

// Python calls this in the middle of a run, which can't wait for fetch(). Returns the zip's path,
// or "" if the download failed.
function downloadDecoding(python, address) {
  const path = "/packages-decoding.zip";
  if (python.FS.analyzePath(path).exists) return path;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
    python.FS.writeFile(path, python.pyimport("zlib").decompress(python.toPy(new Uint8Array(request.response)), GZIP).toJs());
    return path;
  } catch {
    return "";
  }
}

// Left to fetch and instantiate these itself, Pyodide would swallow a failure, and wait for ever.
async function startPython(options, port) {
  const { runtime, parlour, language, cache } = options;
  if (options.fallback) avoidWasmGC();
  const [{ loadPyodide }, module, library, archive] = await Promise.all([
    import(`${runtime}/pyodide.mjs`),
    WebAssembly.compileStreaming(download(`${runtime}/pyodide.asm.wasm`, cache)),
    downloadLibrary(options, port),
    download(parlour, cache).then((response) => response.arrayBuffer()),
  ]);
  const env = { PYTHONHASHSEED: "0" }; // so that a set has the same order when a case is recorded
  const realFetch = fetch;
  globalThis.fetch = (url) => (/\.(zip|wasm)$/.test(url) ? Promise.resolve(new Response(library)) : realFetch(url));
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports).catch(reject) });
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    loadPyodide({ indexURL: runtime, env }).then(resolve, reject);
  });
  globalThis.fetch = realFetch;
  python.FS.writeFile("/parlour.zip", new Uint8Array(archive));
  python.runPython(`import sys; sys.path.append("/parlour.zip")`);
  python.pyimport("parlour.ondemand").fetch_on_import("chardet", () => downloadDecoding(python, options.decoding));
  if (language) python.pyimport("parlour.web.browser.intl").install(language);
  const { answer } = python.pyimport("parlour.lab.judging");
  python.pyimport("gc").freeze(); // so that tidying up after a run looks only at what the run made
  python.setInterruptBuffer(alarm);
  limitStack(python);
  return answer;
}

// The page listens to this port alone, so nothing that the learner posts is taken for a verdict.
async function start({ data: options, ports: [port] }) {
  let answer;
  try {
    answer = await startPython(options, port);
  } catch (error) {
    return port.postMessage(error instanceof RangeError || /memory/i.test(error) ? "no memory" : "failed");
  }
  withhold();
  limitMemory();
  port.onmessage = ({ data: request }) => {
    alarm.time = Date.now() + 1000 * options.seconds;
    try {
      port.postMessage(answer(request));
    } catch (error) {
      port.postMessage(error?.type === "KeyboardInterrupt" ? "late" : "crashed");
    }
  };
  port.postMessage("ready");
}

addEventListener("message", start, { once: true });
