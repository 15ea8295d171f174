// @ts-check
// Judging an answer to any hand.

import { cardFaces, signed } from "../../parts/cards/cards.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, element, fields } from "../../platform/dom.js";
import { json } from "../../platform/link.js";

const form = $("checker-form");

export function open() {
  $("checked-cards").replaceChildren();
  $("checked").textContent = "";
}

form.oninput = open;
form.onsubmit = slowAction(async (signal) => {
  open();
  const { faces, tiles, target, correct, message, points } = await json("check", { query: fields(form), signal });
  $("checked-cards").replaceChildren(...cardFaces(faces, tiles), element("b", "", signed(`→ ${target}`)));
  $("checked").textContent = `${correct ? "✓" : "✗"} ${message}${points ? ` +${points}` : ""}`;
  $("checked").className = correct ? "good" : "bad";
  $("checked").scrollIntoView({ block: "nearest" });
});
