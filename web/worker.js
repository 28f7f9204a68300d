// The service worker. It keeps one whole build, so that a visit needs no network and never mixes two builds.
const BUILD = "BUILD_FOLDER";
// Each file with its digest. If the host changes while they are fetched, this worker is not installed.
const FILES = FILE_DIGESTS;
// Other sites on the same host have caches too.
const OURS = `warpfall ${registration.scope} `;

async function keepBuild() {
  const request = ([name, integrity]) => new Request(name, { integrity, cache: name.startsWith(BUILD) ? "default" : "no-cache" });
  await (await caches.open(OURS + BUILD)).addAll(Object.entries(FILES).map(request));
}

async function dropOtherBuilds() {
  const isStale = (name) => name.startsWith(OURS) && name !== OURS + BUILD;
  await Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)));
}

async function answer(request) {
  const isHome = request.url.split(/[?#]/)[0] === registration.scope;
  const kept = await caches.match(isHome ? "index.html" : request, { cacheName: OURS + BUILD, ignoreSearch: true, ignoreVary: true });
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
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
