// @ts-check
// The ways into a room, and back into one. A seat's place is its room's code, or "CODE?as=name"
// for a second player in one browser. It is both the page's address and the seat's key.

import { json } from "./link.js";
import { store, stored } from "./storage.js";

const A_DAY = 24 * 3600 * 1000;

/**
 * @param {string} place
 * @param {Message} seat the fields of its `join`
 */
export function goTo(place, seat) {
  // With the same ticket, asking twice gets the same seat.
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const kept = stored(`seat.${place}`);
  if (!kept?.token) store(`seat.${place}`, { ticket: kept?.ticket ?? ticket, ...seat });
  if (location.hash === `#${place}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = place;
}

/**
 * @param {string} code
 * @param {string} name
 */
export function joinAs(code, name) {
  const [first, wanted] = [stored(`seat.${code}`), name.trim()];
  const another = first?.token && first.name?.toLowerCase() !== wanted.toLowerCase();
  goTo(another ? `${code}?${new URLSearchParams({ as: wanted.toLowerCase() })}` : code, { name: wanted });
}

/**
 * @param {Message} settings
 * @param {Message} seat what to keep with the host's token
 * @param {AbortSignal} signal
 */
export async function createRoom(settings, seat, signal) {
  const room = await json("rooms", { body: JSON.stringify(settings), signal });
  goTo(room.code, { token: room.host_token, ...seat });
}

/** @returns {{place: string, kind: string, at: number}[]} the games to go back to, the latest first */
export function recent() {
  return (stored("recent") ?? []).filter((/** @type {Message} */ game) => Date.now() - game.at < A_DAY);
}

/**
 * @param {string} place
 * @param {string | null} kind null forgets it
 */
export function remember(place, kind) {
  const others = recent().filter((game) => game.place !== place && (game.kind !== kind || kind === "room"));
  store("recent", kind ? [{ place, kind, at: Date.now() }, ...others].slice(0, 6) : others);
}
