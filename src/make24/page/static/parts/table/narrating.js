// @ts-check
// What a screen reader says of a table: the hand, each step, and the time that is left.

/** @import { Board } from "./board.js" */
/** @import { Seat } from "../../room/seat.js" */
import { announce } from "../../platform/announcing.js";
import { _, ngettext } from "../../platform/language.js";
import { signed } from "../cards/cards.js";

const WARNINGS = [60, 30, 10, 5]; // seconds
let lastSeconds = 0;

/** @param {string} text */
export const sentence = (text) => _("{text}.", { text });

/**
 * Each with its key, such as "A: 3, B: 8".
 * @param {Board} board
 */
export function cardsText(board) {
  /** @type {string[]} */
  const cards = board.places.flatMap((/** @type {HTMLElement} */ card, /** @type {number} */ place) =>
    board.tiles[place] ? [`${card.getAttribute("aria-keyshortcuts")}: ${board.label(place)}`] : [],
  );
  return _("Cards: {cards}.", { cards: cards.join(", ") });
}

/** @param {State} state */
export const goalText = ({ target }) => sentence(_("Make {target}", { target: signed(`${target}`) }));

/**
 * An opponent's time ends a round too, but is shown as a race.
 * @param {State} state
 */
export const hasAClock = ({ seconds_left, race }) => seconds_left !== null && race?.to_beat === undefined;

/** @param {Seat} seat */
export function timeText({ state, secondsLeft }) {
  if (!hasAClock(state)) return "";
  return ngettext("{count} second left.", "{count} seconds left.", Math.ceil(secondsLeft));
}

/**
 * @param {Seat} seat
 * @param {Board} board
 */
export function announceHand(seat, board) {
  const { state, player } = seat;
  const lives = player && state.settings.lives ? sentence(_("Lives: {lives}", player)) : "";
  const round = state.lesson ? "" : sentence(_("Round {round}", state));
  lastSeconds = Math.ceil(seat.secondsLeft);
  const time = state.race?.pace && state.round > 1 ? "" : timeText(seat); // A sprint's clock just runs on.
  announce(round, goalText(state), cardsText(board), time, lives);
}

/** @param {Seat} seat */
export function warnOfTime(seat) {
  const seconds = Math.ceil(seat.secondsLeft);
  const crossed = WARNINGS.some((warning) => seconds <= warning && warning < lastSeconds);
  const gained = seconds > lastSeconds + 1;
  lastSeconds = seconds;
  if ((crossed || gained) && seconds) announce(timeText(seat));
}

/**
 * @param {Board} board
 * @param {string} whose where there are two
 * @returns {() => void} to be called whenever the board has changed
 */
export function narrator(board, whose) {
  let steps = 0;
  /** @type {string | null} */
  let sign = null;
  return () => {
    const [, , place = 0] = board.taps.at(-1) ?? [];
    if (board.taps.length > steps)
      announce(whose, sentence(`${board.tiles[place].text} = ${board.label(place)}`), cardsText(board));
    else if (board.taps.length < steps) announce(whose, cardsText(board));
    else if (board.op && board.op !== sign) announce(board.button(board.op).getAttribute("aria-label"));
    steps = board.taps.length;
    sign = board.op;
  };
}
