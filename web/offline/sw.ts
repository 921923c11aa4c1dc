// Keeps one whole version of the site in a cache of its own. It sees requests for the site's files and nothing else.
//
// A version is installed whole or not at all, and waits until the user asks for it. A tab that goes on running an
// older one asks for files whose names hold their hashes, and finds them in that version's cache, which is kept until
// no such tab can be left.
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: each file with its integrity hash, and a name for them all. */
declare const SITE: { version: string; files: Record<string, string> };

const PREFIX = `erfscope ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function install() {
  const fetchChecked = async ([file, integrity]: [string, string]) => {
    const response = await fetch(file, { cache: "no-cache", integrity });
    if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
    // A redirected response, as some hosts give for *.html, may not answer a navigation.
    return [file, new Response(await response.blob(), response)] as const;
  };
  const responses = await Promise.all(Object.entries(SITE.files).map(fetchChecked));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
}

async function removeOlderCaches(except: string) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== except && url.startsWith(self.registration.scope))) return;
  // Names come in the order of their creation, and a newer version may be waiting.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const options = { ignoreVary: true };
  return (
    (await caches.match(file, { ...options, cacheName: CACHE })) ??
    (await caches.match(file, options)) ??
    fetch(request)
  );
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => data === "activate" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(self.registration.scope)) return;
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(removeOlderCaches(event.resultingClientId));
});

export {};
