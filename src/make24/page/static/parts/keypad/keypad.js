// @ts-check
// "I work it out": the player enters a step's result before the cards join.

import { $ } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { signed } from "../cards/cards.js";

const MOST_KEYS = 12;

/**
 * @param {string} typed
 * @param {bigint[]} value a numerator and a denominator
 */
function equals(typed, [top, bottom]) {
  const [, whole, part = "1"] = typed.match(/^(-?\d+)(?:\/(\d+))?$/) ?? [];
  return Boolean(whole) && BigInt(part) > 0n && BigInt(whole) * bottom === top * BigInt(part);
}

/**
 * Ask until the result is right. Closing the keypad drops the step.
 * @param {{question: string, value: bigint[], result: string}} step
 * @param {SettingsView} settings
 * @param {{right(): void, slipped(): void}} hearer
 */
export function askResult({ question, value, result }, settings, hearer) {
  let typed = "";
  let slipped = false;
  const draw = () => {
    $("sum").textContent = `${question} = ${signed(typed) || "?"}`;
  };
  const enter = () => {
    if (equals(typed, value)) {
      $("keypad").close();
      hearer.right();
      return;
    }
    if (!slipped) hearer.slipped();
    slipped = true;
    $("slip").textContent = _("Not {typed}. {question} is {result}. Type {result}.", {
      typed: signed(typed),
      question,
      result,
    });
    typed = "";
  };
  const keys = [...$("keys").children];
  /** @param {string} key */
  const press = (key) => {
    if (key === "Backspace") typed = typed.slice(0, -1);
    else if (key !== "Enter") typed = (typed + key).slice(0, MOST_KEYS);
    else if (typed) enter();
    draw();
  };
  for (const button of keys) {
    button.hidden = (button.value === "/" && settings.whole) || (button.value === "-" && !settings.negatives);
    button.onclick = () => press(button.value);
  }
  $("keypad").onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const forTheFocusedButton = event.key === "Enter" && !typed;
    if (forTheFocusedButton || !keys.some((button) => button.value === event.key && !button.hidden)) return;
    event.preventDefault();
    press(event.key);
  };
  $("slip").textContent = "";
  draw();
  $("keypad").showModal();
  $("sum").focus();
}
