// @ts-check
// Playing a table from the keyboard: a card's key, a sign, a card's key.

/** @import { Board } from "./board.js" */
import { announce, focusOn } from "../../platform/announcing.js";

/**
 * @typedef {object} Keys
 * @property {string} cards one for each place on the table
 * @property {string} signs for + − × ÷
 * @property {string} undo
 */

/** @type {Keys} Letters, as a digit would be taken for the card of that value. */
export const USUAL_KEYS = { cards: "ABCDEFGH", signs: "+-*/", undo: "Z" };

/** @type {Record<string, string>} */
const SPELLINGS = { X: "*", "×": "*", "÷": "/", ":": "/", "−": "-", BACKSPACE: "Z" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const SIGNS = "+−×÷";

/** @param {KeyboardEvent} event */
export const isPlain = ({ ctrlKey, metaKey, altKey }) => !(ctrlKey || metaKey || altKey);

/**
 * @param {Board} board
 * @param {Keys} keys
 */
export function labelKeys(board, { cards, signs, undo }) {
  /** @type {(button: HTMLElement, key: string) => void} */
  const label = (button, key) => button.setAttribute("aria-keyshortcuts", key === "+" ? "Plus" : key);
  for (const [place, button] of board.places.entries()) label(button, cards[place]);
  for (const [place, sign] of [...SIGNS].entries()) label(board.button(sign), signs[place]);
  label(board.part("undo"), undo);
}

/**
 * The card that is chosen, or else the first.
 * @param {Board} board
 * @returns {HTMLElement}
 */
export const cardToFocus = (board) => board.places[board.selected ?? board.tiles.findIndex(Boolean)];

/**
 * @param {Board} board
 * @param {Keys} keys
 * @param {string} key
 * @returns {boolean} whether it is one of this table's
 */
export function press(board, { cards, signs, undo }, key) {
  const place = [...cards].indexOf(key);
  const sign = SIGNS[[...signs].indexOf(key)];
  if (!board.places[place] && !sign && key !== undo) return false;
  if (board.part("controls").disabled) return true;
  // A step chooses its result, so that card's key must not let it go again.
  const chosen = place === board.selected && !board.op;
  if (board.tiles[place] && !chosen) board.tap(place);
  else if (sign && !board.button(sign).hidden) board.choose(sign);
  else if (key === undo) board.goBackTo(board.history.length - 1);
  return true;
}

/**
 * @param {Board} board
 * @param {HTMLElement} from
 * @param {number} way
 */
function moveAlong(board, from, way) {
  const cards = board.places.filter((/** @type {HTMLButtonElement} */ card) => !card.disabled);
  focusOn(cards[(cards.indexOf(from) + way + cards.length) % cards.length]);
}

/**
 * A screen reader says which card it is only if the focus moves.
 * @param {Board} board
 * @param {HTMLElement} from
 */
function goToCard(board, from) {
  if (from === board.places[board.selected]) announce(board.label(board.selected));
  focusOn(cardToFocus(board));
}

/**
 * Whether keys that went to the table were the start of an answer, such as A*2 or -3.
 * @param {Board} board
 * @param {string} pressed
 */
function beganAnAnswer(board, pressed) {
  const hasAnAce = board.tiles.some((/** @type {{text: string} | null} */ tile) => tile?.text === "1");
  return !board.taps.length && (pressed === "-" || (hasAnAce && /^(A[-+*/])+$/.test(pressed)));
}

/**
 * The keys work only while the focus is on the table, so they get in nobody's way.
 * @param {HTMLElement} table
 * @param {Board} board
 * @param {{read(): void, typed?(start: string): void}} hearer `typed`: she has begun to type an answer
 */
export function listenToKeys(table, board, hearer) {
  let pressed = "";
  labelKeys(board, USUAL_KEYS);
  table.onkeydown = (event) => {
    const { target, repeat } = event;
    if (!(target instanceof HTMLElement && target.matches(".tile, .operations *, .tools *") && isPlain(event))) return;
    const key = SPELLINGS[event.key.toUpperCase()] ?? event.key.toUpperCase();
    if (event.key in ARROWS && target.matches(".tile")) moveAlong(board, target, ARROWS[event.key]);
    else if (key === "R") hearer.read();
    else if (repeat) return;
    else if (press(board, USUAL_KEYS, key)) {
      pressed += key;
      const keypadHasIt = !table.contains(document.activeElement);
      if (USUAL_KEYS.cards.includes(key) && !keypadHasIt) goToCard(board, target);
    } else {
      if (!/^\S$/.test(key)) return;
      hearer.typed?.(beganAnAnswer(board, pressed) ? pressed : "");
      pressed = "";
      return;
    }
    event.preventDefault();
    event.stopPropagation(); // The class board has its own use for some of them.
  };
}

export const hasAKeyboard = () => document.documentElement.classList.contains("keyboard");
