// @ts-check
// Files to and from the teacher's desk, which travel inside JSON.

import { download } from "../dom.js";

/**
 * A file that was chosen or, failing that, text that was pasted.
 * @param {HTMLInputElement} chooser
 * @param {HTMLTextAreaElement} pasted
 * @param {string} name what to call the text
 */
export async function given(chooser, pasted, name) {
  const file = chooser.files?.[0];
  if (!file) return pasted.value.trim() ? { name, text: pasted.value } : null;
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  return { name: file.name, data: String(reader.result).split(",").pop() };
}

/**
 * Whichever of the two was used last is the one that counts.
 * @param {HTMLInputElement} chooser
 * @param {HTMLTextAreaElement} pasted
 */
export function eitherOf(chooser, pasted) {
  chooser.addEventListener("change", () => Object.assign(pasted, { value: "" }));
  pasted.addEventListener("input", () => Object.assign(chooser, { value: "" }));
}

/**
 * @param {string} base64
 * @param {string} name
 */
export function save(base64, name) {
  download(new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]), name);
}
