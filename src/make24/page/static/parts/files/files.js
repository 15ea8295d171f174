// @ts-check
// Files to and from the teacher's desk, which travel inside JSON.

import { element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { download } from "./downloading.js";

/**
 * A file that was chosen or, failing that, text that was pasted.
 * @param {HTMLInputElement} chooser
 * @param {HTMLTextAreaElement} pasted
 * @param {string} name what to call the text
 */
export async function given(chooser, pasted, name) {
  const file = chooser.files?.[0];
  if (!file) return pasted.value.trim() ? { name, text: pasted.value } : null;
  return contentsOf(file);
}

/** @param {File} file */
export async function contentsOf(file) {
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(file));
  if (reader.error) throw new Error(_("{name} has changed or moved since you chose it. Choose it again.", file));
  return { name: file.name, data: String(reader.result).split(",").pop() };
}

/**
 * An item for a list of what she has given.
 * @param {string} name
 * @param {() => void} remove
 */
export function listedFile(name, remove) {
  const button = Object.assign(element("button", "", _("Remove")), { type: "button", onclick: remove });
  button.setAttribute("aria-label", _("Remove {name}", { name }));
  return element("li", "", element("span", "", name), button);
}

/**
 * Whichever of the two was used last is the one that counts.
 * @param {HTMLInputElement} chooser
 * @param {HTMLTextAreaElement} pasted
 */
export function eitherOf(chooser, pasted) {
  // so that choosing the same file again, once it is mended, is a change
  chooser.addEventListener("click", () => Object.assign(chooser, { value: "" }));
  chooser.addEventListener("change", () => Object.assign(pasted, { value: "" }));
  pasted.addEventListener("input", () => Object.assign(chooser, { value: "" }));
}

/**
 * Throws an error again, with a form's own labels in place of any options of the command.
 * @param {HTMLFormElement} form
 * @returns {(error: Error) => never}
 */
export const inFieldsOf = (form) => (error) => {
  const message = error.message.replace(/--([a-z-]+)/g, (option, name) => {
    const label = form.querySelector(`[name=${name.replace("-", "_")}]`)?.closest("label");
    label?.closest("details")?.setAttribute("open", "");
    return label ? `“${label.firstElementChild?.textContent}”` : option;
  });
  throw new Error(message);
};

/**
 * @param {string} base64
 * @param {string} name
 */
export function save(base64, name) {
  download(new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]), name);
}
