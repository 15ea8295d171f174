// @ts-check
// Every solution of a hand, or one for each of a range of targets.

import { signed } from "../../parts/cards/cards.js";
import { element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";

/** @typedef {{count: number | null, solutions: {text: string, steps: string[]}[]}} Solved */
/** @typedef {{target: number, text: string | null}} Made */

/** @param {Solved} found */
export function solutionList({ count, solutions }) {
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
  return [element("h3", "", heading), ...entries];
}

/** @param {Made[]} targets */
export function targetList(targets) {
  const count = targets.filter(({ text }) => text).length;
  const rows = targets.map(({ target, text }) =>
    element("tr", "", element("th", "", signed(`${target}`)), element("td", "", signed(text ?? _("No solution")))),
  );
  const heading = _("Targets made: {count} of {total}", { count, total: targets.length });
  const scrolling = Object.assign(element("div", "scrolling", element("table", "", ...rows)), { tabIndex: 0 });
  return [element("h3", "", heading), scrolling];
}
