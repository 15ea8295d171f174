// @ts-check
// Judging an answer to any hand.

import { cardFaces } from "../cards.js";
import { $, fields } from "../dom.js";
import { json } from "../link.js";
import { slowAction } from "../waiting.js";

const form = $("checker-form");

export function open() {
  $("checked-cards").replaceChildren();
  $("checked").textContent = "";
}

form.onsubmit = slowAction(async (signal) => {
  open();
  const { faces, tiles, correct, message, points } = await json("check", { query: fields(form), signal });
  $("checked-cards").replaceChildren(...cardFaces(faces, tiles));
  $("checked").textContent = `${correct ? "✓" : "✗"} ${message}${points ? ` +${points}` : ""}`;
  $("checked").className = correct ? "good" : "bad";
});
