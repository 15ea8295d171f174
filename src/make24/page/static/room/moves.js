// @ts-check
// A seat's moves that have no receipt yet. Each has an id, so sending one again does no harm.

const RETRY_MS = 500;
const ADDING_UP = ["reveal", "clock"]; // Twice is not the same as once.

/**
 * @typedef {object} Move
 * @property {Message} message
 * @property {string} meaning the same for a move that is made twice
 * @property {string} hand that was on the table
 * @property {number} made when
 * @property {number} due when to send it; Infinity while it is on its way
 */

export class Moves {
  /** @type {Move[]} */
  waiting = [];
  /** @type {Move | null} */
  lastAnswer = null;

  /**
   * @param {Message} fields
   * @param {string} hand
   * @param {Message} besides what is no part of its meaning: the `seconds_left` of a player's answer
   */
  add(fields, hand, besides) {
    const meaning = JSON.stringify([fields, hand]);
    if (this.waiting.at(-1)?.meaning === meaning && !ADDING_UP.includes(fields.type)) return;
    const repeated = this.lastAnswer?.meaning === meaning ? this.lastAnswer : null;
    const id = repeated?.message.move_id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
    const move = { message: { ...fields, ...besides, move_id: id }, meaning, hand, made: performance.now(), due: 0 };
    if ("seconds_left" in besides) this.lastAnswer = move;
    this.waiting.push(move);
  }

  /**
   * @param {Line} line
   * @param {(message: Message) => boolean} mayGo
   */
  send(line, mayGo) {
    for (const move of this.waiting) {
      if (move.due > performance.now() || !mayGo(move.message)) continue;
      move.due = Infinity;
      line.send(move.message);
    }
  }

  /** After a break, any of them may have been lost. */
  sendAgain() {
    for (const move of this.waiting) move.due = 0;
  }

  /** @param {Receipt} receipt */
  take({ id, later }) {
    const move = this.waiting.find(({ message }) => message.move_id === id);
    if (move && later) move.due = performance.now() + RETRY_MS;
    else this.drop((one) => one === move);
  }

  /**
   * @param {(move: Move) => boolean} unwanted
   * @returns {Move[]} those that were dropped
   */
  drop(unwanted) {
    const dropped = this.waiting.filter(unwanted);
    this.waiting = this.waiting.filter((move) => !dropped.includes(move));
    return dropped;
  }

  /** @param {(message: Message) => boolean} wanted */
  latest(wanted) {
    return this.waiting.filter(({ message }) => wanted(message)).at(-1);
  }
}
