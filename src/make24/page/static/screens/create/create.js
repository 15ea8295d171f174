// @ts-check
// Choosing the settings of a new room.

import { watchOwnHands, withOwnHands } from "../../parts/options/options.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, fields } from "../../platform/dom.js";
import { createRoom } from "../../player/entering.js";

const form = $("create-form");

export function open() {
  form.elements.lives.parentElement.hidden = form.elements.mode.value === "race";
}

watchOwnHands(form);
form.onchange = open;
form.onsubmit = slowAction(async (signal) => {
  const settings = await withOwnHands(form, signal);
  if (settings) await createRoom(settings, { name: fields(form).name.trim() }, signal);
});
