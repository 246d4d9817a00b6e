// Runs precompile.py on Pyodide, whose Python alone can make the bytecode that it will load.
// Both lie in the working folder with Pyodide's files.

import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  const pyodide = await loadPyodide({ indexURL: process.cwd() });
  pyodide.mountNodeFS("/work", process.cwd());
  pyodide.runPython(readFileSync("precompile.py", "utf8"));
} catch (error) {
  console.error(String(error).trim().split("\n").pop());
  process.exit(1);
}
