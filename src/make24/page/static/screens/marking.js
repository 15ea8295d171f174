// @ts-check
// Marking a class's answers.

import { $, element, showLines } from "../dom.js";
import { _ } from "../language.js";
import { json } from "../link.js";
import { slowAction } from "../waiting.js";
import { eitherOf, given, save } from "./files.js";
import { settingsIn } from "./options.js";

const MOST_COLUMNS = 100;
const TONES = new Map(Object.entries({ "✓": "good", "✗": "bad" }));
const form = $("marking-form");

export function open() {
  $("marked").hidden = true;
}

eitherOf($("answers-file"), $("answers-cells"));
eitherOf($("marking-hands"), form.hands);
$("answers-file").addEventListener("change", () => form.requestSubmit());
$("marking").ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
$("marking").ondrop = (/** @type {DragEvent} */ event) => {
  if (!event.dataTransfer?.files.length || event.target === $("marking-hands")) return;
  event.preventDefault();
  $("answers-file").files = event.dataTransfer.files;
  $("answers-file").dispatchEvent(new Event("change"));
};

form.onsubmit = slowAction(async (signal) => {
  open();
  const sheet = await given($("answers-file"), $("answers-cells"), "cells.tsv");
  const body = JSON.stringify({ sheet, hands: await given($("marking-hands"), form.hands, "hands.txt") });
  /** @type {{pupils: Message[], questions: Message[], notes: string[], workbook: string}} */
  const { pupils, questions, notes, workbook } = await json("mark", { query: settingsIn(form), body, signal }).catch(
    explain,
  );
  const shown = questions.slice(0, MOST_COLUMNS);
  fill(
    $("grades"),
    [_("Name"), _("Score"), _("Rank"), ...shown.map(({ number }) => number)],
    pupils.map((pupil) => gradeOf(pupil, shown)),
  );
  fill(
    $("questions"),
    [_("Question"), _("Cards"), _("Right"), _("Commonest mistake"), _("A solution")],
    questions.map((one) => [one.number, one.cards, `${one.right}/${one.out_of}`, one.mistake, one.solution]),
  );
  showLines($("marking-notes"), notes);
  $("as-written").textContent = _("Tap a mark to see the answer and the reason.");
  $("save-gradebook").onclick = () => save(workbook, `${_("marked")}.xlsx`);
  $("marked").hidden = false;
  $("marked").scrollIntoView();
});

/**
 * A message may name an option of the command, which is a field here.
 * @param {Error} error
 */
function explain(error) {
  const message = error.message.replace(/--([a-z-]+)/g, (option, name) => {
    const label = form.elements[name.replace("-", "_")]?.closest("label");
    if (label) label.closest("details").open = true;
    return label ? `“${label.firstElementChild.textContent}”` : option;
  });
  throw new Error(message);
}

/**
 * @param {Message} pupil
 * @param {Message[]} questions
 */
function gradeOf({ name, score, out_of, rank, marks }, questions) {
  /** @type {(Node | string)[]} */
  const cells = questions.map(() => "");
  for (const [place, sign, answer, reason] of marks) {
    const onclick = () => $("as-written").replaceChildren(`${name} · ${questions[place].cards}: ${answer} → ${reason}`);
    if (place in cells)
      cells[place] = Object.assign(element("button", `quiet ${TONES.get(sign) ?? ""}`, sign), { onclick });
  }
  return [name, `${score}/${out_of}`, rank, ...cells];
}

/**
 * @param {HTMLElement} table
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
function fill(table, headings, rows) {
  const head = element("tr", "", ...headings.map((text) => element("th", "", text)));
  table.replaceChildren(head, ...rows.map((row) => element("tr", "", ...row.map((cell) => element("td", "", cell)))));
}
