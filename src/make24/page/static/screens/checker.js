// @ts-check
// Judging an answer to any hand.

import { cardFaces, signed } from "../cards.js";
import { $, element, fields } from "../dom.js";
import { json } from "../link.js";
import { slowAction } from "../waiting.js";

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
