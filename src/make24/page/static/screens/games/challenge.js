// @ts-check
// A challenge that someone sent: as a link, or as a line to paste. Its clock waits for Start.

import { slowAction } from "../../parts/waiting/waiting.js";
import { $ } from "../../platform/dom.js";
import { playAlone } from "../../player/entering.js";
import { describeAsTyped, readCode } from "./codes.js";

const form = $("challenge-form");
const describe = describeAsTyped(form.elements.text, $("challenge-about"));

/** @param {URLSearchParams} query */
export function open(query) {
  form.elements.text.value = [...query.keys()].join(" ");
  describe();
}

form.onsubmit = slowAction(async (signal) => {
  const { code, homework } = await readCode(form.elements.text.value, signal);
  if (homework) location.assign(`#homework?${code}`);
  else await playAlone({ mode: "challenge", code }, {}, signal);
});
