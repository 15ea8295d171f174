// @ts-check
// Help in a lesson or in practice: the room's advice, and a pointer at what to tap next.

/** @import { Board } from "../../parts/table/board.js" */
/** @import { Seat } from "../seat.js" */
import { signed } from "../../parts/cards/cards.js";
import { hasAKeyboard } from "../../parts/table/keys.js";
import { operationOf, SIGNS } from "../../parts/table/table.js";
import { _ } from "../../platform/language.js";

/**
 * @param {string} label
 * @param {HTMLElement} button
 */
function orderFor(label, button) {
  const key = button.getAttribute("aria-keyshortcuts")?.replace("Plus", "+");
  return hasAKeyboard() ? _("Tap {label}, or press the {key} key.", { label, key }) : _("Tap {label}.", { label });
}

export class Coach {
  /** Whether to show the next step's taps too, or only what to look for. */
  showsTaps = false;
  /** @type {string | null} the steps about which help was last asked */
  asked = null;

  /**
   * @param {Seat} seat
   * @param {Board} board
   */
  constructor(seat, board) {
    this.seat = seat;
    this.board = board;
    this.guided = seat.state.lesson?.stage === "guided";
  }

  /** @returns {MoveFields["help"]["taps"]} the player's steps, as the room takes them */
  get taps() {
    return this.board.taps.map(([first, sign, second]) => [first, operationOf(sign), second]);
  }

  /** A second request on the same cards gives more away. */
  ask() {
    const steps = JSON.stringify(this.taps);
    this.showsTaps = this.guided || steps === this.asked;
    this.asked = steps;
    this.seat.move("help", { taps: this.taps });
  }

  /** The guide follows each step without being asked. */
  follow() {
    if (this.guided && !this.board.solved && JSON.stringify(this.taps) !== this.asked) this.ask();
  }

  /** @returns {{lines: string[], order: string, point: HTMLElement[]} | null} null if no advice fits the cards */
  advice() {
    const { advice } = this.seat.state;
    if (!advice || this.asked === null) return null;
    /** @param {number} count */
    const agreeOn = (count) =>
      JSON.stringify(advice.taps.slice(0, count)) === JSON.stringify(this.taps.slice(0, count));
    if (advice.kept < advice.taps.length) {
      const lines = advice.lines.map(({ text }) => signed(text));
      const undo = this.board.part("undo");
      return agreeOn(advice.kept + 1) ? { lines, order: orderFor(undo.textContent, undo), point: [undo] } : null;
    }
    return agreeOn(Infinity) ? this.wayOn(advice.lines) : null;
  }

  /** @param {LineView[]} lines */
  wayOn(lines) {
    const next = lines.findIndex(({ step }) => step);
    if (next < 0) return null;
    const leading = lines.slice(0, next);
    const texts = leading.map(({ text }) => signed(text));
    if (leading.length && !this.showsTaps) {
      return {
        lines: texts,
        order: "",
        point: (leading.at(-1)?.places ?? []).map((place) => this.board.places[place]),
      };
    }
    const [label, button] = this.nextTap(lines[next]);
    const question = _("Work out {step}.", {
      step: signed(lines[next].step?.question ?? "").replaceAll(" ", "\u00a0"),
    });
    return { lines: [...texts, question], order: orderFor(label, button), point: [button] };
  }

  /**
   * @param {LineView} line
   * @returns {[string, HTMLElement]}
   */
  nextTap({ places, step }) {
    const { board } = this;
    const sign = SIGNS[step?.op ?? ""];
    const eitherWayRound = sign === "+" || sign === "×";
    const [first, second] = eitherWayRound && board.selected === places[1] ? [places[1], places[0]] : places;
    if (board.selected !== first) {
      // With an operation chosen, a tap on a card would make a step.
      return board.op ? [board.op, board.button(board.op)] : [board.label(first), board.places[first]];
    }
    return board.op === sign ? [board.label(second), board.places[second]] : [sign, board.button(sign)];
  }
}
