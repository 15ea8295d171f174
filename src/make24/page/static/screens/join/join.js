// @ts-check
// Asking for a room's code and a name.

import { introduce } from "../../platform/announcing.js";
import { $, action, fields, show } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { stored } from "../../platform/storage.js";
import { joinAs } from "../../player/entering.js";

const form = $("join-form");

/** From a code as it was typed, or from a pasted link. */
function codeIn() {
  const typed = form.elements.code.value.normalize("NFKC");
  const [, inALink] = typed.match(/#(\w+)/) ?? [];
  return (inALink ?? typed).replace(/\W/g, "").toUpperCase();
}

/** Someone who mistyped his name needs his own seat, not a second one. */
function showSeat() {
  const { token, name } = stored(`seat.${codeIn()}`) ?? {};
  $("seated-as").hidden = !(token && name);
  $("seated-as").href = `#${codeIn()}`;
  $("seated-as").textContent = _("Are you {name}? Go back in, where you can change your name.", { name });
}

export function open() {
  showSeat();
  form.elements[form.elements.code.value ? "name" : "code"].focus();
}

/** @param {string} code */
export function askToJoin(code) {
  form.elements.code.value = code;
  show("join");
  open();
  introduce($("join"));
}

form.oninput = showSeat;
form.onsubmit = action(() => joinAs(codeIn() || "0", fields(form).name));
