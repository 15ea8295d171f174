// @ts-check
// What every table shows, whoever sits at it: the target, the clock, and cards to tap.

import { announce, rescueFocus } from "../../platform/announcing.js";
import { element } from "../../platform/dom.js";
import { _, ngettext } from "../../platform/language.js";
import { measure } from "../../platform/measuring.js";
import { play } from "../../platform/sounds.js";
import { numberFace, signed } from "../cards/cards.js";
import { askResult } from "../keypad/keypad.js";
/** @import { Seat } from "../../room/seat.js" */
import { Board } from "./board.js";
import { cardToFocus, listenToKeys } from "./keys.js";
import { cardsText, goalText, hasAClock, narrator, sentence, warnOfTime } from "./narrating.js";
import { slideLastStep } from "./sliding.js";

/** @type {Record<string, string>} the sign on each operation's button */
export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @param {string} sign */
export const operationOf = (sign) => Object.keys(SIGNS).find((op) => SIGNS[op] === sign) ?? sign;

/**
 * @typedef {object} Hearer what a table does with the player's taps
 * @property {(text: string) => void} send
 * @property {(text: string, tone?: string) => void} say
 * @property {() => void} [changed]
 * @property {() => string} [time] what is left, in words
 * @property {(start: string) => void} [typed] she has begun to type an answer, with these keys
 * @property {string} [whose] if it is one of two, whose screen takes the keys
 * @property {boolean} [workItOut] whether she gives each step's result herself
 * @property {(question: string) => void} [slipped] she gave a step the wrong result
 */

/**
 * @param {HTMLElement} table
 * @param {State} state
 * @param {Hearer} hearer
 */
export function lay(table, state, hearer) {
  const { faces, settings, target, target_card, tiles, level } = state;
  /** @type {(step: Parameters<typeof askResult>[0], right: () => void) => void} */
  const ask = (step, right) => askResult(step, settings, { right, slipped: () => hearer.slipped?.(step.question) });
  const workOut = hearer.workItOut ? ask : undefined;
  let steps = 0;
  const changed = () => {
    if (board.taps.length > steps) {
      slideLastStep(board);
      if (state.seating === "alone") play("step", 2 * steps);
    }
    steps = board.taps.length;
    narrate();
    rescueFocus(board.part("tiles"), cardToFocus(board));
    rescueFocus(board.part("controls"), cardToFocus(board));
    hearer.changed?.();
  };
  const board = new Board(faces, { ...settings, target, tiles }, { ...hearer, table, workOut, changed });
  const narrate = narrator(board, hearer.whose ? sentence(hearer.whose) : "");
  const read = () => announce(goalText(state), cardsText(board), hearer.time?.() ?? "");
  if (!hearer.whose) listenToKeys(table, board, { read, typed: hearer.typed });
  measure(board.part("tiles"));
  for (const [op, sign] of Object.entries(SIGNS)) board.button(sign).hidden = !settings.operations.includes(op);
  const [before, after] = _("Make {target}", { target: "|" }).split("|");
  const number = target_card ? numberFace({ value: `${target}`, red: true }, false) : `${target}`.replace("-", "−");
  table
    .querySelector(".goal")
    ?.replaceChildren(before, number, after, " ", level ? element("small", "", _(level)) : "");
  return board;
}

/**
 * The first rule, with the rest a tap away.
 * @param {any} details
 * @param {State} state
 * @param {boolean} open
 */
export function showRules(details, { rules: [first, ...others], legend }, open) {
  details.open = open;
  details.querySelector("summary").textContent = signed(first);
  details.querySelector("p").textContent = [...others, legend].join(" ");
}

/** @param {number} seconds */
export const waitText = (seconds) =>
  seconds ? ngettext("Wait {count} second.", "Wait {count} seconds.", seconds) : "";

/**
 * @param {any} clock
 * @param {Seat} seat
 */
export function drawClock(clock, seat) {
  const { overtime, state, player } = seat;
  const secondsLeft = overtime || seat.secondsLeft;
  const longestExtra = Math.max(0, ...state.players.map(({ extra_seconds = 0 }) => extra_seconds));
  const seconds = overtime ? longestExtra : (state.settings.seconds || 30) + (player?.extra_seconds ?? 0);
  clock.hidden = !hasAClock(state);
  if (hasAClock(state) && (!player || player.may_answer)) warnOfTime(seat);
  clock.querySelector("b").textContent = Math.ceil(secondsLeft);
  clock.querySelector("i").style.width = `${Math.min(100, (100 * secondsLeft) / seconds)}%`;
  clock.classList.toggle("urgent", secondsLeft <= 3);
}
