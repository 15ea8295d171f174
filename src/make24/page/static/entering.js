// @ts-check
// The ways into a room.

import { json } from "./link.js";
import { store, stored } from "./storage.js";

/**
 * @param {string} code
 * @param {Message} seat the fields of its `join`
 */
export function goTo(code, seat) {
  if (!stored(`seat.${code}`)?.token) store(`seat.${code}`, seat);
  if (location.hash === `#${code}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = code;
}

/**
 * @param {Message} settings
 * @param {string} name
 */
export async function createRoom(settings, name) {
  const room = await json("rooms", { body: JSON.stringify(settings) });
  goTo(room.code, { token: room.host_token, name });
}

/**
 * The settings among a form's fields, with numbers as numbers.
 * @param {Record<string, string>} chosen
 */
export function settingsIn(chosen) {
  const given = Object.entries(chosen).filter(([name, value]) => value && name !== "name");
  return Object.fromEntries(given.map(([name, value]) => [name, Number.isNaN(+value) ? value : +value]));
}
