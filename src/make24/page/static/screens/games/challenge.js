// @ts-check
// A challenge that someone sent: as a link, or as a line to paste. Its clock waits for Start.

import { slowAction } from "../../parts/waiting/waiting.js";
import { $ } from "../../platform/dom.js";
import { json } from "../../platform/link.js";
import { playAlone } from "../../player/entering.js";

const form = $("challenge-form");
const TYPING_MS = 300;
let typing = 0;

/** @param {AbortSignal} [signal] */
const read = (signal) => json("challenge", { body: form.elements.text.value, signal });

async function describe() {
  const { value } = form.elements.text;
  const said = await read().then(
    ({ title, about }) => ({ textContent: [title, about].filter(Boolean).join(" · "), className: "" }),
    ({ message }) => ({ textContent: message, className: "bad" }),
  );
  if (value.trim() && value === form.elements.text.value) Object.assign($("challenge-about"), said);
}

/** @param {URLSearchParams} query */
export function open(query) {
  form.elements.text.value = [...query.keys()].join(" ");
  form.oninput();
}

form.oninput = () => {
  $("challenge-about").textContent = "";
  clearTimeout(typing);
  if (form.elements.text.value) typing = window.setTimeout(describe, TYPING_MS);
};
form.onsubmit = slowAction(async (signal) => {
  const { code } = await read(signal);
  await playAlone({ mode: "challenge", code }, {}, signal);
});
