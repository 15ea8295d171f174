// @ts-check
// All that a quick start needs, ready to use: Python's memory, and the engine's parts unpacked.
// It is not compressed, as unpacking it took a third of the start.

import { archiveOf, filesIn } from "./packing.js";

const BLOCK = 1 << 14; // bytes of memory. More than half of the blocks are empty, and are left out.

/** @typedef {Record<"wasm" | "stdlib" | "game" | "memory", Uint8Array<ArrayBuffer>>} Snapshot */

/** @param {Snapshot} snapshot */
export function blobOf({ memory, ...parts }) {
  /** @type {Record<string, Uint8Array>} */
  const files = { ...parts };
  for (let at = 0; at < memory.length; at += BLOCK) {
    const isLast = at + BLOCK >= memory.length; // It tells the size.
    const block = memory.subarray(at, at + BLOCK);
    if (isLast || !isEmpty(block)) files[at] = block;
  }
  const archive = archiveOf(files);
  return new Blob([Uint32Array.of(checksum(archive)), archive]);
}

/**
 * @param {Blob} blob
 * @returns {Promise<Snapshot>}
 */
export async function snapshotIn(blob) {
  const bytes = await blob.arrayBuffer();
  const archive = new Uint8Array(bytes, 4);
  if (new Uint32Array(bytes, 0, 1)[0] !== checksum(archive)) throw new Error("The snapshot is damaged.");
  const { wasm, stdlib, game, ...blocks } = Object.fromEntries(filesIn(archive));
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
 * Not `crypto.subtle`, which a site on plain HTTP lacks.
 * @param {Uint8Array} bytes in whole words
 */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x9e3779b1);
  return sum >>> 0;
}
