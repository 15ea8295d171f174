// @ts-check
// The snapshot that lets Python start quickly. It is only a cache, so no failure here is told.

import { watchStorage } from "../../src/make24/page/static/platform/storage.js";

const DATABASE = "make24";
const STORE = "start";
const KEY = "snapshot"; // One for all builds, so that a new one replaces the old.
// Which build that is. Not through storage.js, which would warn her if there were no room for it.
const HINT = "make24.snapshot";
const SPARE_BYTES = 100e6; // to have left, as some browsers count it against the room for histories
const PATIENCE_MS = 3000; // Some browsers never answer.

let isFull = false;

// Not every browser says how much room it has, so the snapshot goes when anything of hers does not fit.
watchStorage((allSaved) => {
  if (!allSaved && !isFull) forget();
  isFull ||= !allSaved;
});

/**
 * @param {IDBTransactionMode} mode
 * @param {(all: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function withStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        const request = ask(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close(); // It waits for the transaction.
    };
  });
}

async function hasRoom() {
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return !isFull && quota - usage > SPARE_BYTES;
}

async function forget() {
  try {
    localStorage.removeItem(HINT);
    await withStore("readwrite", (all) => all.delete(KEY));
  } catch {}
}

/**
 * @param {string} build
 * @returns {Promise<ArrayBuffer | null>}
 */
export async function keptSnapshot(build) {
  try {
    if (localStorage.getItem(HINT) !== build) return null; // Opening the database would hold up a first start.
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const kept = await Promise.race([withStore("readonly", (all) => all.get(KEY)), tooLate]);
    const bytes = kept.build === build ? await kept.snapshot.arrayBuffer() : null;
    hasRoom().then((has) => (has ? undefined : forget()), forget);
    return bytes;
  } catch {
    forget();
    return null;
  }
}

/**
 * @param {string} build
 * @param {ArrayBuffer} bytes
 */
export async function keepSnapshot(build, bytes) {
  await forget();
  try {
    if (!(await hasRoom())) return;
    localStorage.setItem(HINT, "?".repeat(build.length)); // If this does not fit, it could never be found.
    await withStore("readwrite", (all) => all.put({ build, snapshot: new Blob([bytes]) }, KEY));
    localStorage.setItem(HINT, build);
  } catch {
    forget();
  }
}
