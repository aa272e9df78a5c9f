// Keeps one whole version of the page, and serves it with no network. It never touches the score sheets.

importScripts("files.js"); // written by the build: POCKET.version, and POCKET.sizes for each file

const FAMILY = `cardkit ${self.registration.scope} `;
const CACHE = FAMILY + self.POCKET.version;
const SIZES = self.POCKET.sizes;
// A browser refuses these under any other type, so a host's mistake is not kept.
const TYPES = { js: "text/javascript", css: "text/css", html: "text/html", wasm: "application/wasm" };

async function keepAll() {
  const [cache, pages] = await Promise.all([
    caches.open(CACHE),
    clients.matchAll({ includeUncontrolled: true }),
  ]);
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let fetched = 0;
  const keep = async ([name, size]) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name} did not arrive`);
    let length = 0;
    const counter = new TransformStream({
      transform(chunk, controller) {
        length += chunk.length;
        fetched += chunk.length;
        for (const page of pages) page.postMessage(fetched / total);
        controller.enqueue(chunk);
      },
    });
    const headers = { "Content-Type": TYPES[name.split(".").pop()] ?? response.headers.get("Content-Type") };
    await cache.put(name, new Response(response.body.pipeThrough(counter), { headers }));
    // A host may add to a page, but to nothing else; a file of another size is from another version.
    if (length !== size && !name.endsWith(".html")) throw new Error(`${name} did not arrive whole`);
  };
  await Promise.all(Object.entries(SIZES).map(keep));
  await self.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all([clients.claim(), ...older.map((name) => caches.delete(name))]);
}

async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
