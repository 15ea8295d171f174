// @ts-check
// What every table shows, whoever sits at it: the target, the clock, and cards to tap.

import { numberFace } from "../cards.js";
import { element } from "../dom.js";
import { _ } from "../language.js";
/** @import { Seat } from "./seat.js" */
import { Board } from "./board.js";

/**
 * @param {HTMLElement} table
 * @param {State} state
 * @param {(text: string) => void} send
 * @param {(text: string) => void} say
 */
export function lay(table, { faces, settings, target, target_card, tiles, level }, send, say) {
  new Board(faces, { ...settings, target, tiles }, { send, say, table });
  const [before, after] = _("Make {target}", { target: "|" }).split("|");
  const number = target_card ? numberFace({ value: `${target}`, red: true }, false) : `${target}`.replace("-", "−");
  table.querySelector(".goal")?.replaceChildren(before, number, after, level ? element("small", "", _(level)) : "");
}

/**
 * @param {any} clock
 * @param {Seat} seat
 */
export function drawClock(clock, { secondsLeft, state }) {
  clock.hidden = state.seconds_left === null;
  clock.querySelector("b").textContent = Math.ceil(secondsLeft);
  clock.querySelector("i").style.width = `${Math.min(100, (100 * secondsLeft) / (state.settings.seconds || 30))}%`;
  clock.classList.toggle("urgent", secondsLeft <= 3);
}
