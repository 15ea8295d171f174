// @ts-check
// The rooms that the browser keeps for the worker. Only one tab at a time may write each.

import { store, stored, storedKeys } from "../../src/make24/page/static/platform/storage.js";
import { A_DAY, codeOf, forgetRoom, resumable } from "../../src/make24/page/static/player/entering.js";

const MOST_FINISHED = 8;

let thisWorker = "";

/** A new worker holds no room, whatever the last one did. */
export function nameNewWorker() {
  thisWorker = crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {string} code */
export const isOurs = (code) => (stored(`room.${code}:writer`) ?? thisWorker) === thisWorker;

/**
 * Become the room's one writer.
 * @param {string} code
 * @returns {Message | null} its parts, unless our worker already has the latest
 */
export function takeOver(code) {
  if (stored(`room.${code}:writer`) === thisWorker) return null;
  const start = `room.${code}.`;
  const apart = storedKeys(start).map((key) => [key.slice(start.length), stored(key)]);
  const parts = { ...stored(`room.${code}`), ...Object.fromEntries(apart) }; // Version 1 had one key.
  if (!Object.keys(parts).length) return null;
  store(`room.${code}:writer`, thisWorker);
  return parts;
}

/**
 * Keep the parts of a room that have changed, so that a reload loses nothing.
 * @param {string} code
 * @param {Record<string, string>} parts
 */
export function keep(code, parts) {
  store(`room.${code}:writer`, thisWorker);
  store("rooms", { ...stored("rooms"), [code]: Date.now() });
  const saved = Object.entries(parts).map(([name, part]) => store(`room.${code}.${name}`, part));
  makeWay(code, saved.every(Boolean) ? MOST_FINISHED : 0);
}

/**
 * Forget old rooms, but none that the first page offers.
 * @param {string} inUse
 * @param {number} most
 */
function makeWay(inUse, most) {
  const wanted = new Set([inUse, ...resumable().map(codeOf)]);
  /** @type {Record<string, number>} */
  const lastUsed = { ...stored("rooms") };
  const finished = Object.keys(lastUsed).filter((code) => !wanted.has(code));
  finished.sort((a, b) => lastUsed[b] - lastUsed[a]);
  for (const code of finished.filter((code, place) => place >= most || Date.now() - lastUsed[code] > A_DAY)) {
    forgetRoom(code);
    delete lastUsed[code];
    store("rooms", { ...lastUsed });
  }
}
