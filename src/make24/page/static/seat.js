// @ts-check
// One place in a room: the moves that it sends, and all that it has been told.

import { link } from "./link.js";
import { store, stored } from "./storage.js";

/**
 * @typedef {object} Watcher
 * @property {(fresh: boolean) => void} changed `fresh` is true for a new round or phase
 * @property {(text: string, tone: string) => void} told
 * @property {(why: string, final: boolean) => void} refused
 */

export class Seat {
  me = { token: "", name: "", host: false };
  /** Set before the watcher hears of any change. */
  state = /** @type {State} */ ({});
  /** @type {Verdict | null} */
  verdict = null;
  deadline = 0;
  lockedUntil = 0;

  /**
   * @param {string} code
   * @param {Watcher} watcher
   */
  constructor(code, watcher) {
    this.code = code;
    this.watcher = watcher;
    /** What the browser keeps of this seat. */
    this.kept = stored(`seat.${code}`);
    this.line = link.connect(code, {
      opened: () => this.line.send({ type: "join", token: this.kept.token, name: this.kept.name }),
      received: (message) => this.receive(message),
    });
  }

  get player() {
    return this.state.players.find((player) => player.name === this.me.name);
  }

  get isOut() {
    return Boolean(this.state.settings.lives) && !this.player?.lives;
  }

  get secondsLeft() {
    return Math.max(0, (this.deadline - performance.now()) / 1000);
  }

  /**
   * @param {string} type
   * @param {Message} [fields]
   */
  move(type, fields) {
    this.line.send({ type, round: this.state.round, phase: this.state.phase, ...fields });
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "welcome") {
      this.me = { token: message.token, name: message.name, host: message.host };
      store(`seat.${this.code}`, Object.assign(this.kept, { token: message.token }));
    } else if (message.type === "state") {
      const fresh = message.phase !== this.state.phase || message.round !== this.state.round;
      this.state = /** @type {State} */ (message);
      this.deadline = performance.now() + 1000 * message.seconds_left;
      if (fresh && message.phase === "round") [this.verdict, this.lockedUntil] = [null, 0];
      this.watcher.changed(fresh);
    } else if (message.type === "verdict") {
      this.verdict = /** @type {Verdict} */ (message);
      this.lockedUntil = performance.now() + 1000 * message.wait;
      this.watcher.told(message.message, message.correct ? "good" : "bad");
    } else if (message.type === "error" && (message.final || !this.me.token)) {
      store(`seat.${this.code}`, null);
      this.watcher.refused(message.message, message.final);
    } else {
      this.watcher.told(message.message, message.type === "hint" ? "hint" : "bad");
    }
  }
}
