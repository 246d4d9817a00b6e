// What spares a returning visitor half of the start: the parts unpacked, and an image of Python's
// memory with the program imported. None of it is the player's, so it can be dropped at any time.

// The image is Pyodide's note of its references to JavaScript, and the memory below and above its stack.
const IMAGE = "image";
const MEMORY = ["statics", "heap"];
// The others are Python's modules, which are in the image.
const WARM_PARTS = Object.keys(BUILD.sizes).filter((name) => !/^(program|python_stdlib)/.test(name));
// Copies of the page under other paths share the site's caches.
const WARM_CACHE = `retro-solitaire warm start ${location.href.replace(/[^/]*([?#].*)?$/, "")}`;
// Writing it takes a moment, which the first screen should not share.
const KEEP_AFTER_MS = 2000;

// An image suits only the build that made it, and only a browser with the same features.
const warmKey = (name) => `${name}?${new URLSearchParams({ build: BUILD.id, in: navigator.userAgent })}`;

// A response for each part and for the image, or nothing unless they are all there.
async function findWarmStart() {
  try {
    const find = async (name) => [name, await caches.match(warmKey(name), { cacheName: WARM_CACHE })];
    const found = await Promise.all([IMAGE, ...MEMORY, ...WARM_PARTS].map(find));
    return found.every(([, response]) => response) ? Object.fromEntries(found) : undefined;
  } catch {
    return undefined;
  }
}

const dropWarmStart = async () => caches.delete(WARM_CACHE);

// Pyodide would copy all of its memory, of which half is the stack or has never been used.
function takeImage(pyodide) {
  const module = pyodide._module;
  const whole = module.HEAP8;
  module.HEAP8 = new Int8Array();
  try {
    return {
      [IMAGE]: [pyodide.makeMemorySnapshot()],
      statics: [whole.slice(0, module._emscripten_stack_get_end())],
      heap: [whole.slice(module._emscripten_stack_get_base(), module._sbrk(0))],
    };
  } finally {
    module.HEAP8 = whole;
  }
}

// The options that make Pyodide start from an image.
function resuming(parts) {
  async function createPyodideModule(settings) {
    const module = await parts["pyodide.asm.mjs"].default(settings);
    module.HEAP8.set(new Int8Array(parts.statics));
    module.HEAP8.set(new Int8Array(parts.heap), module._emscripten_stack_get_base());
    return module;
  }
  return { createPyodideModule, _loadSnapshot: parts[IMAGE] };
}

async function storeWarmStart(pyodide, chunks) {
  Object.assign(chunks, takeImage(pyodide));
  await new Promise((resolve) => setTimeout(resolve, KEEP_AFTER_MS));
  await navigator.serviceWorker.ready;
  await dropWarmStart();
  const cache = await caches.open(WARM_CACHE);
  for (const name of [...WARM_PARTS, ...MEMORY, IMAGE]) {
    await cache.put(warmKey(name), partResponse(new Blob(chunks[name])));
  }
}

// Call this before the program has been run, with the chunks of the parts that it was started from.
function keepWarmStart(pyodide, chunks) {
  // If it fails, as for want of room, the next start is a cold one too.
  storeWarmStart(pyodide, chunks).catch(console.warn);
}
