// The lab's worker: starts a Python of its own, and judges one strategy in it.

const MOST_MEMORY = 256 * 2 ** 20; // bytes: much more, and a phone might close the whole tab
const WASM_PAGE = 2 ** 16;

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

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: error ${response.status}`);
  return response;
}

async function startPython({ runtime, kit, parlour }) {
  // Left to fetch these itself, Pyodide would swallow a failure, and then wait for ever.
  const [{ loadPyodide }, module, library, archive] = await Promise.all([
    import(`${runtime}/pyodide.mjs`),
    WebAssembly.compileStreaming(download(`${runtime}/pyodide.asm.wasm`)),
    download(`${kit}/python_stdlib.zip`).then((it) => it.arrayBuffer()),
    download(parlour).then((it) => it.arrayBuffer()),
  ]);
  const realFetch = fetch;
  globalThis.fetch = (url) => (/\.(zip|wasm)$/.test(url) ? Promise.resolve(new Response(library)) : realFetch(url));
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const python = await loadPyodide({ indexURL: runtime });
  globalThis.fetch = realFetch;
  python.FS.writeFile("/parlour.zip", new Uint8Array(archive));
  return python.runPython(`
    import sys
    sys.path.append("/parlour.zip")
    from parlour.lab.judging import judge_to_json
    judge_to_json
  `);
}

// The page listens to this port alone, so nothing that the learner posts is taken for a verdict.
async function start({ data: addresses, ports: [port] }) {
  const judge = await startPython(addresses).catch(() => null);
  if (!judge) return port.postMessage("failed");
  withhold();
  limitMemory();
  port.onmessage = ({ data: [challenge, code] }) => {
    try {
      port.postMessage(judge(challenge, code));
    } catch {
      port.postMessage("crashed");
    }
  };
  port.postMessage("ready");
}

addEventListener("message", start, { once: true });
