// What spares a returning visitor half of the start: the parts unpacked, and an image of Python's
// memory with the program imported. None of it is the player's, so it can be dropped at any time.

const IMAGE = "image";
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
    const found = await Promise.all([IMAGE, ...WARM_PARTS].map(find));
    return found.every(([, response]) => response) ? Object.fromEntries(found) : undefined;
  } catch {
    return undefined;
  }
}

const dropWarmStart = async () => caches.delete(WARM_CACHE);

// Half of the memory is the stack or has never been used. So an image is a length, Pyodide's snapshot
// of what is below the stack, and the heap. It is one entry, so that two tabs can't mix theirs.
function takeImage(pyodide) {
  const module = pyodide._module;
  const whole = module.HEAP8;
  module.HEAP8 = whole.subarray(0, module._emscripten_stack_get_end());
  try {
    const below = pyodide.makeMemorySnapshot();
    const heap = whole.slice(module._emscripten_stack_get_base(), module._sbrk(0));
    return [Uint32Array.of(below.length), below, heap];
  } finally {
    module.HEAP8 = whole;
  }
}

// The options that make Pyodide start from the image.
function resuming(parts) {
  const image = parts[IMAGE];
  const [length] = new Uint32Array(image, 0, 1);
  async function createPyodideModule(settings) {
    const module = await parts["pyodide.asm.mjs"].default(settings);
    module.HEAP8.set(new Int8Array(image, 4 + length), module._emscripten_stack_get_base());
    return module;
  }
  return { createPyodideModule, _loadSnapshot: new Uint8Array(image, 4, length) };
}

async function storeWarmStart(pyodide, chunks) {
  chunks[IMAGE] = takeImage(pyodide);
  await new Promise((resolve) => setTimeout(resolve, KEEP_AFTER_MS));
  await navigator.serviceWorker.ready;
  await dropWarmStart();
  const cache = await caches.open(WARM_CACHE);
  for (const name of [...WARM_PARTS, IMAGE]) {
    await cache.put(warmKey(name), partResponse(new Blob(chunks[name])));
  }
}

// Call this before the program has been run, with the chunks of the parts that it was started from.
function keepWarmStart(pyodide, chunks) {
  // If it fails, as for want of room, the next start is a cold one too.
  storeWarmStart(pyodide, chunks).catch(console.warn);
}
