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
  const { token, name, host } = stored(`seat.${codeIn()}`) ?? {};
  $("own-room").hidden = !host;
  form.querySelector("button").className = host ? "quiet small" : "primary";
  form.querySelector("button").textContent = host ? _("Join it as a second player") : _("Join");
  $("seated-as").hidden = !(token && name) || Boolean(host);
  $("own-room").href = $("seated-as").href = `#${codeIn()}`;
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
// Enter does what the yellow button does.
form.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || $("own-room").hidden || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  $("own-room").click();
};
form.onsubmit = action(() => joinAs(codeIn() || "0", fields(form).name));
