// @ts-check
// All that a quick start needs, ready to use: Python's memory, and the engine's parts unpacked.
// It is not compressed, as unpacking it took a third of the start.

import { archiveOf, filesIn } from "./packing.js";

const BLOCK = 1 << 14; // bytes of memory. More than half of the blocks are empty, and are left out.

/** @typedef {Record<"wasm" | "stdlib" | "game" | "memory", Uint8Array<ArrayBuffer>>} Snapshot */

/** @param {Snapshot} snapshot */
export function bytesOf({ memory, ...parts }) {
  /** @type {Record<string, Uint8Array>} */
  const files = { ...parts };
  for (let at = 0; at < memory.length; at += BLOCK) {
    const isLast = at + BLOCK >= memory.length; // It tells the size.
    const block = memory.subarray(at, at + BLOCK);
    if (isLast || !isEmpty(block)) files[at] = block;
  }
  const archive = archiveOf(files);
  const words = new Int32Array(archive.buffer);
  words[words.length - 1] = checksum(words);
  return archive.buffer;
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Snapshot}
 */
export function snapshotIn(bytes) {
  const words = new Int32Array(bytes);
  if (words.at(-1) !== checksum(words)) throw new Error("The snapshot is damaged.");
  const { wasm, stdlib, game, ...blocks } = Object.fromEntries(filesIn(new Uint8Array(bytes)));
  const placed = Object.entries(blocks);
  const memory = new Uint8Array(Math.max(...placed.map(([at, block]) => Number(at) + block.length)));
  for (const [at, block] of placed) memory.set(block, Number(at));
  return { wasm, stdlib: stdlib.slice(), game: game.slice(), memory }; // Copies, so that the rest can go.
}

/** @param {Uint8Array} block */
function isEmpty(block) {
  for (let at = 0; at < block.length; at++) if (block[at]) return false;
  return true;
}

/**
 * Of all words but the last. Not `crypto.subtle`, which a site on plain HTTP lacks.
 * @param {Int32Array} words
 */
function checksum(words) {
  let sum = words.length;
  for (let at = 0; at < words.length - 1; at++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x9e3779b1);
  return sum;
}
