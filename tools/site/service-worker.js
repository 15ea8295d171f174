// @ts-check
// Keeps the site for use offline. build.py puts RELEASE above: this release's files and version.

const keeper = /** @type {any} */ (self);
const PREFIX = `make24 ${keeper.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const HASHED = /-[0-9a-f]{12}\./;

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function keepFile(cache, name) {
  // The page has just fetched most of them, and one with a hash in its name never changes.
  const response = await fetch(name, { cache: HASHED.test(name) ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Some hosts redirect index.html to /, and a browser shows no page from a redirected response.
  await cache.put(name, new Response(await response.blob(), response));
}

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map((name) => keepFile(cache, name)));
  await keeper.skipWaiting();
}

// The release before stays, because a page that is still open may yet need its desk.
async function dropOldFiles() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await keeper.clients.claim();
}

/** @param {Request} request */
async function reply(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(request);
}

keeper.oninstall = (/** @type {any} */ event) => event.waitUntil(keepFiles());
keeper.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldFiles());
keeper.onfetch = (/** @type {any} */ event) => event.respondWith(reply(event.request));
