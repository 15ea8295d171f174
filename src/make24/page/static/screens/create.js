// @ts-check
// Choosing the settings of a new room.

import { $, fields } from "../dom.js";
import { createRoom } from "../entering.js";
import { slowAction } from "../waiting.js";
import { watchOwnHands, withOwnHands } from "./options.js";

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
