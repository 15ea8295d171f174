// @ts-check
// What the browser keeps. docs/game.md lists the keys.

/** @type {[RegExp, string][]} A value of another type is as good as none. */
const TYPES = [
  [/^(recent|set-homework)$|^(p\w+\.)?(lessons$|shown$|rivals$|history\.)/, "list"],
  [/^(board|class-list|duel|rooms|room\.\w+)$|^(seat|player)\.|^(p\w+\.)?(options|daily|summary|runs)$/, "object"],
  [/^(p\w+\.)?(best\.|latest$|saved$)/, "number"],
  [/^(theme|language|turn)$|^room\.\w+[.:]/, "string"],
];

// What storage has had no room for, or has forbidden, the earliest first. It lasts as long as the page.
const unsaved = new Map();
/** @type {((allSaved: boolean) => void)[]} */
const watchers = [];

/** @param {(allSaved: boolean) => void} watcher hears after each write whether everything is stored */
export function watchStorage(watcher) {
  watchers.push(watcher);
}

/**
 * @param {string} key
 * @returns {any}
 */
export function stored(key) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(`make24.${key}`) ?? "null");
    const type = Array.isArray(value) ? "list" : typeof value;
    return TYPES.some(([keys, wanted]) => keys.test(key) && type !== wanted) ? null : value;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets the key
 * @returns {boolean} whether it will outlast the page
 */
export function store(key, value) {
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(`make24.${key}`);
    else unsaved.set(key, value);
    // In order, and no further than the first failure: a later value may depend on an earlier.
    for (const [waiting, kept] of unsaved) {
      localStorage.setItem(`make24.${waiting}`, JSON.stringify(kept));
      unsaved.delete(waiting);
    }
  } catch {}
  for (const tell of watchers) tell(!unsaved.size);
  return !unsaved.has(key);
}

/**
 * The keys that start in this way.
 * @param {string} start
 * @returns {string[]}
 */
export function storedKeys(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("make24.")) keys.add(key.slice("make24.".length));
    }
  } catch {}
  return [...keys].filter((key) => key.startsWith(start));
}

let hasAsked = false;

/** Ask the browser not to erase our storage by itself. Firefox asks the user, so never in mid-game. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
