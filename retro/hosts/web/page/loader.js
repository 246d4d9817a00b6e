// Starts Python from the build's gzipped parts, which are inside this page or beside it.

// The share of the memory count that the parts' bytes fill. The rest is Python starting.
const UNPACKED = 0.8;

// Its message is advice that is fit for a player.
class LoadError extends Error {}

const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
// Starting Python holds the page still, so the count gets a turn to be drawn first.
const letPagePaint = () => new Promise((resolve) => setTimeout(resolve));

// The browser is still reading the file, so a part is whole only once something follows it.
async function embeddedPart(name) {
  let ended = false;
  pageIsRead.then(() => (ended = true));
  const find = () => document.getElementById(name);
  while (!ended && !find()?.nextSibling) await letPagePaint();
  const text = atob(find().textContent);
  find().remove();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

async function fetchedPart(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function unpackPart(name, count) {
  const url = BUILD.urls?.[name];
  try {
    const packed = await (url ? fetchedPart(url) : embeddedPart(name));
    const counter = new TransformStream({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const unpacked = packed.body.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter);
    return await new Response(unpacked).arrayBuffer();
  } catch (cause) {
    const advice = url
      ? `${url} did not arrive whole from the server. Check the connection and reload.`
      : "This file is damaged or incomplete. Download or copy it again.";
    throw new LoadError(advice, { cause });
  }
}

async function unpackParts(report) {
  const parts = Object.entries(BUILD.sizes);
  if (location.protocol === "file:" && BUILD.urls) {
    throw new LoadError("This page needs a web server. To play from a file, open retro-solitaire.html.");
  }
  const total = parts.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  let over = false; // After one part has failed, the others must not count on.
  const count = (bytes) => over || report((UNPACKED * (done += bytes)) / total, "Loading");
  const unpacking = parts.map(async ([name]) => [name, await unpackPart(name, count)]);
  return Object.fromEntries(await Promise.all(unpacking).finally(() => (over = true)));
}

async function importModule(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

// Pyodide insists on fetching its files, and waits for ever if its WebAssembly is refused.
// So both calls are stood in for while it starts.
async function startPyodide(parts) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [parts["pyodide.mjs"], parts["pyodide.asm.mjs"]].map(importModule),
  );
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url) => new Response(parts[String(url).split("/").pop()]);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(parts["pyodide.asm.wasm"], imports).catch((error) => {
          reject(error);
          throw error;
        });
      loadPyodide({ indexURL: "./", createPyodideModule }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// The part is the files of BUILD.program, end to end.
function installProgram(pyodide, part) {
  const { FS } = pyodide;
  const folders = new Set();
  let offset = 0;
  for (const [name, size] of BUILD.program) {
    // Python imports from its working folder.
    const path = `${FS.cwd()}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, new Uint8Array(part, offset, size), { canOwn: true });
    offset += size;
  }
}

// `report` is given the progress, from 0 to 1, and the name of the step.
async function loadPython(report) {
  report(0, "Loading");
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new LoadError("This browser is too old, or has WebAssembly turned off.");
  }
  const parts = await unpackParts(report);
  report(UNPACKED, "Starting Python");
  const pyodide = await startPyodide(parts);
  report(1, "Starting the games");
  await letPagePaint();
  installProgram(pyodide, parts.program);
  return pyodide;
}
