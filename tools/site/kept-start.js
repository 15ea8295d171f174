// @ts-check
// The snapshot that lets Python start quickly. It is only a cache, so no failure here is told.

const DATABASE = "make24";
const STORE = "start";
const KEY = "snapshot"; // One for all builds, so that a new one replaces the old.
// Which build that is. Not through storage.js, which would warn her if there were no room for it.
const HINT = "make24.snapshot";
const SPARE_BYTES = 100e6; // that the site must have left, as some browsers count histories with it
const PATIENCE_MS = 3000; // Some browsers never answer.

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function withStore(mode, ask) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  /** @type {IDBDatabase} */
  const database = await resultOf(opening);
  try {
    return await resultOf(ask(database.transaction(STORE, mode).objectStore(STORE)));
  } finally {
    database.close();
  }
}

async function hasRoom() {
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage > SPARE_BYTES;
}

/**
 * @param {string} build
 * @returns {Promise<Blob | null>}
 */
export async function keptSnapshot(build) {
  try {
    if (localStorage.getItem(HINT) !== build) return null; // Opening the database would hold up a first start.
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const kept = await Promise.race([withStore("readonly", (all) => all.get(KEY)), tooLate]);
    makeRoom().catch(() => {});
    return kept.build === build && kept.snapshot instanceof Blob ? kept.snapshot : null;
  } catch {
    return null;
  }
}

const forget = () => withStore("readwrite", (all) => all.delete(KEY));

async function makeRoom() {
  if (!(await hasRoom())) await forget();
}

/**
 * @param {string} build
 * @param {Blob} snapshot
 */
export async function keepSnapshot(build, snapshot) {
  try {
    await forget();
    if (!(await hasRoom())) return;
    await withStore("readwrite", (all) => all.put({ build, snapshot }, KEY));
    localStorage.setItem(HINT, build);
  } catch {}
}
