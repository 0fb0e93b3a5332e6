// On an iPhone or iPad, Pyodide's two small wasm-GC modules can hang or crash the tab (WebKit bug
// 293113). When they fail to compile, Pyodide does their work in JavaScript, so make them fail.
function avoidWasmGC() {
  const { Module, compile, CompileError } = WebAssembly;

  function checked(bytes) {
    const exports = /trampoline_call|Jsv_GetError_import/;
    if (exports.test(new TextDecoder().decode(bytes))) throw new CompileError("Not on this device");
    return bytes;
  }

  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
}
