// @ts-check
// What the browser keeps. docs/game.md lists the keys.

// A browser may forbid storage; what we keep then lasts as long as the page.
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function stored(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`make24.${key}`) ?? "null");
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
    else localStorage.setItem(`make24.${key}`, JSON.stringify(value));
    return true;
  } catch {
    if (value !== null) unsaved.set(key, value);
    return false;
  }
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
