// The service worker. It keeps one whole build, so that a visit needs no network and never mixes two builds.
const BUILD = "BUILD_FOLDER";
// Each file with its digest. Only the game's own are held to theirs, since some hosts edit a page or shrink its pictures.
const FILES = FILE_DIGESTS;
const PAGE = "index.html";
// Other sites on the same host have caches too.
const OURS = `warpfall ${registration.scope} `;

// If the host changes to another build meanwhile, this fails, and the worker is not installed.
async function keepBuild() {
  const request = ([name, integrity]) => new Request(name, name.startsWith(BUILD) ? { integrity } : { cache: "no-cache" });
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the host has another build");
  const cache = await caches.open(OURS + BUILD);
  await cache.addAll(Object.entries(FILES).filter(([name]) => name !== PAGE).map(request));
  await cache.put(PAGE, page);
}

// A browser may empty the cache and leave the worker.
async function refill() {
  const kept = await Promise.all(Object.keys(FILES).map((name) => caches.match(name, { cacheName: OURS + BUILD, ignoreVary: true })));
  if (!kept.every(Boolean)) await keepBuild();
}

async function dropOtherBuilds() {
  const isStale = (name) => name.startsWith(OURS) && name !== OURS + BUILD;
  await Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)));
}

async function answer(request) {
  const isHome = request.url.split(/[?#]/)[0] === registration.scope;
  const kept = await caches.match(isHome ? PAGE : request, { cacheName: OURS + BUILD, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect index.html, and a browser refuses a page that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

// A page that is just starting asks. Any other tab may have a game of the old build open.
async function takeOverIfAlone() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(registration.scope)).length === 1) await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
addEventListener("message", (event) => event.waitUntil(event.data === "refill" ? refill() : takeOverIfAlone()));
