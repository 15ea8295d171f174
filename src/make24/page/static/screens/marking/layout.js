// @ts-check
// How a sheet was read: what each column was taken for, with the other choices.

import { signed } from "../../parts/cards/cards.js";
import { $, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";

/**
 * @typedef {object} Column
 * @property {string} key
 * @property {string[]} names by which a reply calls it, in each tab
 * @property {string[]} examples
 * @property {string} role
 * @property {boolean} doubted
 * @property {string} [hand]
 * @property {string[]} [choices]
 */

/**
 * @param {{columns: Column[], roles: Record<string, string>, doubts: {choices: unknown[]}[]}} review
 * @param {(names: string[], choice: string) => void} correct
 */
export function drawLayout({ columns, roles, doubts }, correct) {
  const focused = document.activeElement?.getAttribute("aria-label");
  $("columns").replaceChildren(...columns.map((column) => row(column, roles, correct)));
  const questions = columns.filter(({ role }) => ["answer", "ticks", "total"].includes(role)).length;
  const passed = columns.filter(({ role }) => role === "ignore").length;
  const names = columns.filter(({ role }) => role === "name").map(({ key }) => key);
  const counts = { names: names.join(", ") || "–", questions, passed };
  $("read-as").textContent = _("Names: {names}. Columns marked: {questions}. Passed over: {passed}.", counts);
  if (!columns.length) $("read-as").textContent = _("What was passed over");
  if (doubts.some(({ choices }) => !choices.length)) $("columns").closest("details").open = true;
  [...$("columns").querySelectorAll("select")].find((one) => one.getAttribute("aria-label") === focused)?.focus();
}

/**
 * @param {Column} column
 * @param {Record<string, string>} roles
 * @param {(names: string[], choice: string) => void} correct
 */
function row({ key, names, examples, role, doubted, hand, choices = [] }, roles, correct) {
  /**
   * @param {string} label
   * @param {HTMLOptionElement[]} options
   */
  const chooser = (label, options) => {
    const select = element("select", "", ...options);
    select.setAttribute("aria-label", label);
    select.onchange = () => correct(names, select.value);
    return select;
  };
  const kinds = Object.entries(roles).map(([name, label]) => new Option(label, name, false, name === role));
  const about = element(
    "p",
    "",
    element("b", "", doubted ? "⚠ " : "", key),
    element("small", "", examples.join(" · ")),
  );
  const made = element("li", doubted ? "doubted" : "", about, chooser(key, kinds));
  if (hand === undefined) return made;
  const current = new Option(signed(hand) || _("Which cards?"), "answer", true, true);
  const others = choices.filter((one) => one !== hand).map((one) => new Option(signed(one), one));
  made.append(chooser(`${key}: ${_("Cards")}`, [current, ...others]));
  return made;
}
