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
 * @param {Message} seat what to keep with the host's token
 * @param {AbortSignal} signal
 */
export async function createRoom(settings, seat, signal) {
  const room = await json("rooms", { body: JSON.stringify(settings), signal });
  goTo(room.code, { token: room.host_token, ...seat });
}
