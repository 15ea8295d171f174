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
 */
export function store(key, value) {
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(`make24.${key}`);
    else localStorage.setItem(`make24.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
