// The service worker: keeps one whole build, and starts the page from it.
//
// A page names its parts by their checksums, and needs nothing more once it runs. So a new build
// takes over in one step, when its page is stored, and that is done only after all its parts.

"use strict";

// On a slow network the build in hand starts after this long, and the new one next time.
const PATIENCE_MS = 3000;
const PAGE = registration.scope;
// Other copies, under other paths, share the site's caches.
const openCache = () => caches.open(`retro-solitaire ${PAGE}`);

// The server answers, but no longer has this program here.
class Withdrawn extends Error {}

// Hosts differ: some call a missing file forbidden or gone, and some send their home page.
function isMissing({ ok, status, headers }) {
  return ok ? /html/.test(headers.get("Content-Type")) : [403, 404, 410].includes(status);
}

async function fetchWhole(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function storePart(cache, url, integrity) {
  if (await cache.match(url)) return;
  // The browser's own cache spares a second download, unless what it has is damaged.
  const fetchAgain = () => fetchWhole(url, { integrity, cache: "reload" });
  await cache.put(url, await fetchWhole(url, { integrity }).catch(fetchAgain));
}

async function storePage(cache, build) {
  const page = await (await fetchWhole("index.html", { cache: "reload" })).text();
  if (!page.includes(build.id) || !page.includes("</html>")) {
    throw new Error("index.html and build.json are not of one build");
  }
  await cache.addAll(build.others.map((url) => new Request(url, { cache: "reload" })));
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

async function dropAllBut(cache, build) {
  const names = [PAGE, ...Object.keys(build.parts), ...build.others];
  const wanted = names.map((name) => new URL(name, PAGE).href);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}

async function storeLatestBuild() {
  const list = await fetch("build.json", { cache: "no-store" });
  if (isMissing(list)) throw new Withdrawn();
  const [build, cache] = await Promise.all([list.json(), openCache()]);
  await Promise.all(Object.entries(build.parts).map((part) => storePart(cache, ...part)));
  const stored = await (await cache.match(PAGE))?.text();
  // The old parts outlast their page by one start, as another tab may still be loading them.
  await (stored?.includes(build.id) ? dropAllBut(cache, build) : storePage(cache, build));
}

let updating;
const update = () => (updating ??= storeLatestBuild().finally(() => (updating = undefined)));
const stored = async (request) => (await openCache()).match(request, { ignoreVary: true });

async function startPage(event) {
  const outcome = update().catch((error) => error);
  event.waitUntil(outcome);
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  if ((await Promise.race([outcome, impatience])) instanceof Withdrawn) {
    const successor = await fetch(event.request).catch(() => undefined);
    if (successor?.ok) return successor;
  }
  return (await stored(PAGE).catch(() => undefined)) ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(update().then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode !== "navigate") {
    const found = stored(request).catch(() => undefined);
    event.respondWith(found.then((response) => response ?? fetch(request)));
  } else if (path === PAGE || path === `${PAGE}index.html`) {
    event.respondWith(startPage(event));
  }
});
