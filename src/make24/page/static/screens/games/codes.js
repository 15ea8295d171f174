// @ts-check
// A message with a code in it, which she pastes: a challenge, or homework.

import { json } from "../../platform/link.js";

const TYPING_MS = 300;

/**
 * @param {string} text
 * @param {AbortSignal} [signal]
 * @returns {Promise<{code: string, title: string, about: string, homework?: string}>} with a homework's key
 */
export const readCode = (text, signal) => json("challenge", { body: text, signal });

/**
 * Say what the message holds, or what is wrong with it, whenever it changes.
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} place
 * @returns {() => void} to call after changing the message for her
 */
export function describeAsTyped(box, place) {
  let typing = 0;
  const describe = async () => {
    const { value } = box;
    const said = await readCode(value).then(
      ({ title, about }) => ({ textContent: [title, about].filter(Boolean).join(" · "), className: "" }),
      ({ message }) => ({ textContent: message, className: "bad" }),
    );
    if (value.trim() && value === box.value) Object.assign(place, said);
  };
  const changed = () => {
    place.textContent = "";
    clearTimeout(typing);
    if (box.value) typing = window.setTimeout(describe, TYPING_MS);
  };
  box.addEventListener("input", changed);
  return changed;
}
