// @ts-check
// Every solution of a hand, or one for each of a range of targets.

import { signed } from "../../parts/cards/cards.js";
import { shareHand } from "../../parts/sharing/sharing.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { Walkthrough } from "../../parts/walkthrough/walkthrough.js";
import { announce } from "../../platform/announcing.js";
import { $, element, fields } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { currentPlayer } from "../../player/players.js";
import { keepShown } from "../../player/records.js";

/** @typedef {{note: string, count: number | null, solutions: {text: string, steps: string[]}[]}} Solved */
/** @typedef {{target: number, text: string | null}} Made */

const form = $("solver-form");
const parts = { cards: $("solved-cards"), lines: $("solved-way"), button: $("watch-solved") };

export function open() {
  parts.cards.replaceChildren();
  for (const part of [$("solved"), $("share-solved"), parts.lines, parts.button]) part.hidden = true;
}

/** @param {HandView & Solved} found */
function solutionList({ target, count, solutions, note }) {
  const entries = solutions.map(({ text, steps }) =>
    element(
      "details",
      "",
      element("summary", "", signed(text)),
      ...steps.map((step) => element("p", "", signed(step))),
    ),
  );
  let heading = count ? _("Solutions: {count}", { count }) : _("No solution");
  if (count === null) heading = _("One solution");
  else if (count > entries.length) heading += ` ${_("(the simplest {count} are shown)", { count: entries.length })}`;
  const usual = target === 24 && form.target.placeholder === "24";
  if (!usual) heading = `${_("Make {target}", { target })} · ${heading}`;
  const guessed = target === 24 && !usual && !form.target.value.trim();
  const remark = guessed ? _("No target was given, so it is 24. Type this hand's own under Target.") : note;
  return [element("h3", "", heading), element("p", "hint", remark), ...entries];
}

/** @param {Made[]} targets */
function targetList(targets) {
  const count = targets.filter(({ text }) => text).length;
  const rows = targets.map(({ target, text }) =>
    element("tr", "", element("th", "", signed(`${target}`)), element("td", "", signed(text ?? _("No solution")))),
  );
  const heading = _("Targets made: {count} of {total}", { count, total: targets.length });
  const scrolling = Object.assign(element("div", "scrolling", element("table", "", ...rows)), { tabIndex: 0 });
  return [element("h3", "", heading), scrolling];
}

form.oninput = open;
form.onsubmit = slowAction(async (signal) => {
  open();
  const query = fields(form);
  /** @type {HandView & Solved & {explanation?: LineView[], targets?: Made[]}} */
  const found = await json("solve", { query, signal });
  keepShown(currentPlayer(), found);
  new Walkthrough(parts, found, found.explanation ?? []);
  $("solved").replaceChildren(...(found.targets ? targetList(found.targets) : solutionList(found)));
  $("solved").hidden = false;
  announce($("solved").firstChild.textContent);
  $("share-solved").hidden = Boolean(found.targets);
  $("share-solved").onclick = () => shareHand(found, query.rules);
});
