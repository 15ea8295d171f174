// @ts-check
// Every solution of a hand.

import { cardFaces } from "../cards.js";
import { $, action, element, fields } from "../dom.js";
import { _ } from "../language.js";
import { json } from "../link.js";

const form = $("solver-form");

export function open() {
  if (form.elements.rules.length) return;
  form.elements.rules.append(...$("create-form").elements.rules.cloneNode(true).children);
  form.reset();
}

form.onsubmit = action(async () => {
  /** @type {{faces: Face[], solutions: {text: string, steps: string[]}[]}} */
  const { faces, solutions } = await json("solve", { query: fields(form) });
  const entries = solutions.map(({ text, steps }) =>
    element("details", "", element("summary", "", text), ...steps.map((step) => element("p", "", step))),
  );
  const count = entries.length;
  const heading = count ? _("Solutions: {count}", { count }) : _("No solution");
  $("solved-cards").replaceChildren(...cardFaces(faces));
  $("solved").replaceChildren(element("h3", "", heading), ...entries);
  $("solved").hidden = false;
});
