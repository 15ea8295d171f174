// @ts-check
// Asking for a room's code and a name.

import { $, action, fields, show } from "../dom.js";
import { joinAs } from "../entering.js";

const form = $("join-form");

export function open() {
  form.elements[form.elements.code.value ? "name" : "code"].focus();
}

/** @param {string} code */
export function askToJoin(code) {
  form.elements.code.value = code;
  show("join");
  open();
}

form.onsubmit = action(() => {
  const { code, name } = fields(form);
  joinAs(code.normalize("NFKC").replace(/\W/g, "").toUpperCase() || "0", name);
});
