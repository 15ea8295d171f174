// @ts-check
// Choosing the settings of a new room.

import { $, action, fields } from "../dom.js";
import { createRoom, settingsIn } from "../entering.js";

const form = $("create-form");

export function open() {
  form.elements.lives.parentElement.hidden = form.elements.mode.value === "race";
}

form.onchange = open;
form.onsubmit = action(() => createRoom(settingsIn(fields(form)), fields(form).name.trim()));
