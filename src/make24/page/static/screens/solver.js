// @ts-check
// Every solution of a hand.

import { cardFaces } from "../cards.js";
import { $, element, fields } from "../dom.js";
import { _ } from "../language.js";
import { json } from "../link.js";
import { shareHand } from "../sharing.js";
import { slowAction } from "../waiting.js";

const form = $("solver-form");

export function open() {
  $("solved-cards").replaceChildren();
  $("solved").hidden = $("share-solved").hidden = true;
}

form.onsubmit = slowAction(async (signal) => {
  open();
  const query = fields(form);
  /** @type {Omit<State, "solutions"> & {count: number | null, solutions: {text: string, steps: string[]}[]}} */
  const found = await json("solve", { query, signal });
  const { faces, tiles, count, solutions } = found;
  const entries = solutions.map(({ text, steps }) =>
    element("details", "", element("summary", "", text), ...steps.map((step) => element("p", "", step))),
  );
  let heading = count ? _("Solutions: {count}", { count }) : _("No solution");
  if (count === null) heading = _("One solution");
  else if (count > entries.length) heading += ` ${_("(the simplest {count} are shown)", { count: entries.length })}`;
  if (found.target !== 24) heading = `${_("Make {target}", found)} · ${heading}`;
  $("solved-cards").replaceChildren(...cardFaces(faces, tiles));
  $("solved").replaceChildren(element("h3", "", heading), ...entries);
  $("solved").hidden = $("share-solved").hidden = false;
  $("share-solved").onclick = () => shareHand(found, query.rules);
});
