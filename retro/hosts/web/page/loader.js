// Starts Python from the build's gzipped parts, which are inside this page or beside it.

// The share of the memory count that the parts' bytes fill. The rest is Python starting.
const UNPACKED = 0.8;
// Painting every step of the count would slow the start that it measures.
const COUNT_EVERY_MS = 150;

// Its message is advice that is fit for a player.
class LoadError extends Error {}

const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
// Starting Python holds the page still, so the count gets a turn to be drawn first.
const letPagePaint = () => new Promise((resolve) => setTimeout(resolve));

function slowlyFromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// Only the WebAssembly needs a type.
const partResponse = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });

// The browser is still reading the file, so a part is whole only once something follows it.
async function embeddedPart(name) {
  let ended = false;
  pageIsRead.then(() => (ended = true));
  const find = () => document.getElementById(name);
  while (!ended && !find()?.nextSibling) await letPagePaint();
  const { textContent } = find();
  find().remove();
  try {
    return new Response(Uint8Array.fromBase64?.(textContent) ?? slowlyFromBase64(textContent));
  } catch (error) {
    // This is a SyntaxError, which would be taken for a script that the browser is too old for.
    throw new Error(error.message);
  }
}

async function fetchedPart(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

// Its bytes, or for code its module, which is compiled while the rest is still arriving.
async function readPart(name, response) {
  if (name.endsWith(".wasm")) return WebAssembly.compileStreaming(response);
  const bytes = await response.arrayBuffer();
  return name.endsWith(".mjs") ? importModule(bytes) : bytes;
}

async function readParts(names, read) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));
}

// `note` is shown each chunk as it is unpacked.
async function unpackPart(name, note) {
  const url = BUILD.urls?.[name];
  try {
    const packed = await (url ? fetchedPart(url) : embeddedPart(name));
    const counter = new TransformStream({
      transform(chunk, stream) {
        note(chunk);
        stream.enqueue(chunk);
      },
    });
    const unpacked = packed.body.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter);
    return await readPart(name, partResponse(unpacked));
  } catch (cause) {
    if (cause instanceof WebAssembly.CompileError || cause instanceof SyntaxError) throw cause;
    const advice = url
      ? `${url} did not arrive whole from the server. Check the connection and reload.`
      : "This file is damaged or incomplete. Download or copy it again.";
    throw new LoadError(advice, { cause });
  }
}

// `chunks` gets a list of each part's chunks.
async function unpackParts(report, chunks) {
  if (location.protocol === "file:" && BUILD.urls) {
    throw new LoadError("This page needs a web server. To play from a file, open retro-solitaire.html.");
  }
  const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const counting = setInterval(() => report((UNPACKED * done) / total, "Loading"), COUNT_EVERY_MS);
  const unpack = (name) =>
    unpackPart(name, (chunk) => {
      done += chunk.length;
      (chunks[name] ??= []).push(chunk);
    });
  return readParts(Object.keys(BUILD.sizes), unpack).finally(() => clearInterval(counting));
}

async function importModule(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

// Pyodide insists on fetching its files, and waits for ever if its WebAssembly is refused.
// So both calls are stood in for while it starts.
async function startPyodide(parts, options) {
  const { loadPyodide } = parts["pyodide.mjs"];
  const createPyodideModule = parts["pyodide.asm.mjs"].default;
  const module = parts["pyodide.asm.wasm"];
  const fsInit = (FS) => {
    installAssets(FS, parts.assets);
    if (parts.program) FS.writeFile("modules.bin", new Uint8Array(parts.program), { canOwn: true });
  };
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url) => new Response(parts[String(url).split("/").pop()]);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(module, imports).then(
          (instance) => ({ instance, module }),
          (error) => {
            reject(error);
            throw error;
          },
        );
      // Python is handed all that it needs of the page, so it gets none of its globals.
      const fixed = { indexURL: "./", createPyodideModule, fsInit, jsglobals: {} };
      loadPyodide({ ...fixed, ...options }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

const PLAIN_FILE = 0o100644;

// The part is the files of BUILD.assets, end to end.
function installAssets(FS, part) {
  const home = FS.cwd();
  let offset = 0;
  let folder;
  let node;
  for (const [name, size] of BUILD.assets) {
    const path = `${home}/${name}`;
    const slash = path.lastIndexOf("/");
    if (folder !== path.slice(0, slash)) {
      FS.mkdirTree((folder = path.slice(0, slash)));
      ({ node } = FS.lookupPath(folder));
    }
    // FS.writeFile would walk the whole path several times for each of six hundred files.
    const file = node.node_ops.mknod(node, path.slice(slash + 1), PLAIN_FILE, 0);
    Object.assign(file, { contents: new Uint8Array(part, offset, size), usedBytes: size });
    offset += size;
  }
}

async function startCold(report) {
  const chunks = {};
  const parts = await unpackParts(report, chunks);
  report(UNPACKED, "Starting Python");
  const pyodide = await startPyodide(parts, { _makeSnapshot: Boolean(BUILD.id) });
  report(1, "Starting the games");
  await letPagePaint();
  // Collecting among the modules as they load would find nothing, again and again.
  pyodide.runPython("import gc, retro.hosts.web.start; gc.freeze(); gc.enable()");
  if (BUILD.id) keepWarmStart(pyodide, chunks);
  return pyodide;
}

async function startWarm(report, responses) {
  const parts = await readParts(Object.keys(responses), (name) => readPart(name, responses[name]));
  report(1, "Resuming Python");
  const pyodide = await startPyodide(parts, resuming(parts));
  performance.mark("warm start");
  return pyodide;
}

// `report` is given the progress, from 0 to 1, and the name of the step.
async function loadPython(report) {
  report(0, "Loading");
  // Only a page that the service worker has started can have one, so no other waits to look.
  const kept = isKeptOffline() && (await findWarmStart());
  // A cold start replaces whatever was wrong with the warm one.
  return kept ? startWarm(report, kept).catch(() => startCold(report)) : startCold(report);
}
