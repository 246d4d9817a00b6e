// Runs precompile.py on Pyodide, whose Python alone can make the bytecode that it will load.
// The working folder has Pyodide's files, the builder's in tools/, and the program's in program/.

import { loadPyodide } from "./pyodide.mjs";

// A module that the trimming has broken fails the build, and not a player's game.
const IMPORT_EVERYTHING = `
import marshal
from importlib import import_module

with open("modules.bin", "rb") as table:
    for name in marshal.load(table):
        import_module(name)
`;

async function runPython(folder, code, options) {
  const fsInit = (FS) => {
    FS.mkdir("/work");
    FS.mount(FS.filesystems.NODEFS, { root: process.cwd() }, "/work");
    FS.chdir(`/work/${folder}`);
  };
  const pyodide = await loadPyodide({ indexURL: process.cwd(), fsInit, ...options });
  pyodide.runPython(code);
}

try {
  // Tracebacks keep their lines, and lose the columns that are a fifth of the bytecode.
  // A fixed seed makes the same sources give the same bytes.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
  await runPython("tools", "from retro.builders.precompile import main; main()", { env });
  const stdLibURL = `${process.cwd()}/compiled_stdlib.zip`;
  await runPython("program", IMPORT_EVERYTHING, { stdLibURL });
} catch (error) {
  console.error(String(error).trim().split("\n").pop());
  process.exit(1);
}
