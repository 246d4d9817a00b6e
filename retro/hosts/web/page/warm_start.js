// What spares a returning visitor a third of the start: the parts unpacked, and an image of Python's
// memory with the program imported. None of it is the player's, so it can be dropped at any time.

const IMAGE = "image";
// Copies of the page under other paths share the site's caches.
const WARM_CACHE = `retro-solitaire warm start ${location.href.replace(/[^/]*([?#].*)?$/, "")}`;
// Writing it takes a moment, which the first screen should not share.
const KEEP_AFTER_MS = 2000;

// An image suits only the build that made it, and only a browser with the same features.
const warmKey = (name) => `${name}?${new URLSearchParams({ build: BUILD.id, in: navigator.userAgent })}`;

// A response for each part and for the image, or nothing unless they are all there.
// The single file has no id, and plain HTTP and sandboxed frames have no caches.
async function findWarmStart() {
  try {
    const cache = BUILD.id && (await caches.open(WARM_CACHE));
    const find = async (name) => [name, await cache.match(warmKey(name))];
    const found = await Promise.all([IMAGE, ...Object.keys(BUILD.sizes)].map(find));
    return found.every(([, response]) => response) ? Object.fromEntries(found) : undefined;
  } catch {
    return undefined;
  }
}

const dropWarmStart = async () => caches.delete(WARM_CACHE);

async function storeWarmStart(pyodide, responses) {
  const image = new Response(pyodide.makeMemorySnapshot());
  await new Promise((resolve) => setTimeout(resolve, KEEP_AFTER_MS));
  await dropWarmStart();
  const cache = await caches.open(WARM_CACHE);
  for (const [name, response] of Object.entries({ ...responses, [IMAGE]: image })) {
    await cache.put(warmKey(name), response);
  }
}

// Call this before the program has been run, with the parts that it was started from.
function keepWarmStart(pyodide, responses) {
  pyodide.runPython("import retro.hosts.web.host");
  // If it fails, as for want of room, the next start is a cold one too.
  storeWarmStart(pyodide, responses).catch(console.warn);
}
