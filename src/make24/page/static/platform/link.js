// @ts-check
// The page's one way to reach the game. No other module knows what is at the far end.

/** @type {Link} */
export let link;

/** @param {Link} chosen */
export function useLink(chosen) {
  link = chosen;
}

/**
 * @param {string} path
 * @param {Ask} [ask]
 */
export async function json(path, ask) {
  return (await link.request(path, ask)).json();
}
