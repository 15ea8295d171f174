// @ts-check
// Keeps the site for use offline. build.py puts RELEASE above: this release's files and version.

const keeper = /** @type {any} */ (self);
const PREFIX = `make24 ${keeper.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

async function keepFiles() {
  const requests = RELEASE.files.map((name) => new Request(name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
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
