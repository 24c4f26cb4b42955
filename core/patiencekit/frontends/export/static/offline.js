/* global FILES, VERSION */
// The service worker of an exported site, which keeps its pages for use offline. The export writes
// the two constants above this line. The engine's large files are kept by engine/parts.js.

const { scope } = self.registration;
const PREFIX = `patiencekit-pages:${scope}:`;
const CACHE = PREFIX + VERSION;
const ADDRESSES = FILES.map((path) => new URL(path, scope).href);

async function keep() {
  const cache = await caches.open(CACHE);
  const copy = async (address) => {
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    // Hosts redirect index.html to its folder, and a page cannot be opened from a redirect's reply.
    await cache.put(address, new Response(response.body, { headers: response.headers }));
  };
  await Promise.all(ADDRESSES.map(copy));
  await self.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// The network comes first, so that a site which is exported anew shows at once.
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (!ADDRESSES.includes(address)) return;
  const kept = () => caches.match(address, { cacheName: CACHE });
  event.respondWith(fetch(event.request, { cache: "no-cache" }).catch(kept));
});
