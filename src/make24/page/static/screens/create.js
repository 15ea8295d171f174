// @ts-check
// Choosing the settings of a new room.

import { $, fields } from "../dom.js";
import { createRoom } from "../entering.js";
import { settingsIn } from "../options.js";
import { slowAction } from "../waiting.js";

const form = $("create-form");

export function open() {
  form.elements.lives.parentElement.hidden = form.elements.mode.value === "race";
}

form.onchange = open;
form.onsubmit = slowAction((signal) => createRoom(settingsIn(form), { name: fields(form).name.trim() }, signal));
