// @ts-check
// The results of marking: the pupils in order, the classes and the questions.

import { share } from "../../parts/sharing/sharing.js";
import { $, element, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";

const MOST_COLUMNS = 100;
const AT_A_TIME = 100; // pupils. A button for each mark of thousands would take a gigabyte.
const TONES = new Map(Object.entries({ "✓": "good", "☑": "hint", "≈": "hint", "✗": "bad" }));

/** @param {Message} results as page/marking.py gives them */
export function drawGradebook(results) {
  const { table, pupils, numbers, questions, classes, methods, reminder, summary, bad_rows } = results;
  const [headings, ...rows] = table;
  const shown = numbers.slice(0, MOST_COLUMNS);
  /** @param {number} start */
  const showFrom = (start) => {
    const end = Math.min(start + AT_A_TIME, rows.length);
    /** @type {(Node | string)[][]} */
    const page = rows.slice(start, end);
    fill(
      $("grades"),
      [...headings, ...shown],
      page.map((row, place) => [...row, ...marksOf(pupils[start + place], shown)]),
    );
    $("pupil-pages").hidden = rows.length <= AT_A_TIME;
    $("pupils-shown").textContent = `${start + 1}–${end} / ${rows.length}`;
    Object.assign($("earlier-pupils"), { disabled: !start, onclick: () => showFrom(start - AT_A_TIME) });
    Object.assign($("later-pupils"), { disabled: end === rows.length, onclick: () => showFrom(end) });
  };
  showFrom(0);
  fill($("classes"), [_("Class"), _("Pupils"), _("Average"), _("Highest")], classes);
  fill(
    $("questions"),
    [_("Question"), _("Cards"), _("Right"), _("Commonest mistake"), _("A solution")],
    questions.map((/** @type {Message} */ one) => [
      one.number,
      one.cards,
      `${one.right}/${one.out_of}`,
      one.mistake,
      one.solution,
    ]),
  );
  fill($("methods"), methods[0] ?? [], methods.slice(1, 2 + AT_A_TIME));
  $("about-methods").hidden = !methods.length;
  Object.assign($("copy-reminder"), { hidden: !reminder, onclick: () => share(reminder) });
  showLines($("summary"), summary);
  $("bad-rows").textContent = bad_rows
    ? _("Rows that could not be marked: {count}. The notes above say why.", { count: bad_rows })
    : "";
  $("as-written").textContent = numbers.length ? _("Tap a mark to see the answer and the reason.") : "";
}

/**
 * @param {Message} pupil
 * @param {number[]} numbers
 */
function marksOf({ name, marks }, numbers) {
  /** @type {(Node | string)[]} */
  const cells = numbers.map(() => "");
  for (const [place, sign, answer, reason] of marks) {
    if (!(place in cells)) continue;
    const onclick = () => $("as-written").replaceChildren(`${name} · ${numbers[place]}: ${answer} → ${reason}`);
    cells[place] = Object.assign(element("button", `quiet ${TONES.get(sign) ?? ""}`, sign), { onclick });
  }
  return cells;
}

/**
 * @param {HTMLElement} table
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
function fill(table, headings, rows) {
  const head = element("tr", "", ...headings.map((text) => element("th", "", text)));
  table.replaceChildren(head, ...rows.map((row) => element("tr", "", ...row.map((cell) => element("td", "", cell)))));
  table.hidden = !rows.length;
}
