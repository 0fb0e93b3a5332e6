// Runs a Python script inside the pinned Pyodide: node in_pyodide.mjs SCRIPT SOURCE OUT ARGUMENT
// The script sees the two folders as /source and /out, and this one as /tools.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [script, source, out, argument] = process.argv.slice(2);
const pyodide = await loadPyodide({
  // Left to itself, Pyodide finds its folder in a stack trace, and a bracket in the path fools it.
  indexURL: fileURLToPath(new URL("node_modules/pyodide/", import.meta.url)),
  env: {
    ARGUMENT: argument,
    PYTHONHASHSEED: "0", // makes the output the same each time, and so keeps its name the same
    PYTHONNODEBUGRANGES: "1", // bytecode keeps its line numbers, and drops the bulkier columns
  },
});
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/out", out);
pyodide.mountNodeFS("/tools", fileURLToPath(new URL(".", import.meta.url)));
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
