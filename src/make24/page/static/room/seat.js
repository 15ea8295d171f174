// @ts-check
// One place in a room: the moves that it sends, and all that it has been told.

import { _ } from "../language.js";
import { link } from "../link.js";
import { Player } from "../players.js";
import { store, stored } from "../storage.js";

/**
 * @typedef {object} Watcher
 * @property {(fresh: boolean) => void} changed `fresh` is true for a new hand or phase
 * @property {(why: string, gone: boolean) => void} refused `gone` is true for a seat that we had
 */

export class Seat {
  me = { token: "", name: "", host: false };
  /** Set before the watcher hears of any change. */
  state = /** @type {State} */ ({});
  /** The latest that we were told in this round. */
  told = { text: "", tone: "" };
  /** @type {string[]} */
  hints = [];
  /** @type {string[]} the steps of this round that she gave a wrong result for */
  slips = [];
  /** @type {Message | null} An answer with no reply yet, to send again after a break. */
  unanswered = null;
  online = false;
  rejoining = false;
  resuming = false;
  /** Our clock less the room's, in ms, by the quickest message so far. A slow one misleads. */
  clockGap = Infinity;
  lockedUntil = 0;
  headStartEnds = 0;

  /**
   * @param {string} place
   * @param {Watcher} watcher
   */
  constructor(place, watcher) {
    this.place = place;
    this.code = place.split("?")[0];
    this.watcher = watcher;
    /** What the browser keeps of this seat. */
    this.kept = stored(`seat.${place}`);
    /** Whose records a game that is played alone goes into. */
    this.owner = new Player(this.kept.player ?? "");
    this.line = link.connect(this.code, {
      opened: () => {
        const { token, name, ticket } = this.kept;
        this.line.send({ type: "join", token, name, ticket });
      },
      lost: () => {
        this.online = false;
        if (this.unanswered) this.tellOfBreak();
      },
      received: (message) => this.receive(message),
    });
  }

  get player() {
    return this.state.players.find((player) => player.name === this.me.name);
  }

  get worksItOut() {
    return this.state.seating === "alone" && Boolean(this.owner.stored("work-it-out"));
  }

  get secondsLeft() {
    const { paused, now, seconds_left: left } = this.state;
    return paused ? (left ?? 0) : secondsUntil(1000 * (now + (left ?? 0)) + this.clockGap);
  }

  /**
   * @param {MoveName} type
   * @param {Message} [fields]
   */
  move(type, fields) {
    const { match, round, phase } = this.state;
    const message = { type, match, round, phase, ...fields };
    if (type === "answer" && !this.state.board) this.unanswered = message;
    if (this.online) this.line.send(message);
    else if (type === "answer") this.tellOfBreak();
  }

  /** Ask once, however often the screen is drawn before the answer comes. */
  resume() {
    if (!this.resuming) this.move("start");
    this.resuming = true;
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  tell(text, tone = "bad") {
    this.told = { text, tone };
    this.watcher.changed(false);
  }

  tellOfBreak() {
    this.tell(_("No connection. Your answer will be sent as soon as there is one."), "hint");
  }

  /** @param {RoomMessage} message */
  receive(message) {
    if ("now" in message) this.clockGap = Math.min(this.clockGap, performance.now() - 1000 * message.now);
    if (message.type === "welcome") {
      this.clockGap = Infinity; // It may be another run of the server.
      this.me = { token: message.token, name: message.name ?? "", host: message.host };
      this.online = this.rejoining = true;
      store(`seat.${this.place}`, Object.assign(this.kept, { token: message.token }));
    } else if (message.type === "state") {
      this.takeState(message);
    } else if (message.type === "error" && (message.final || !this.me.token)) {
      const gone = Boolean(this.kept.token);
      store(`seat.${this.place}`, null);
      this.watcher.refused(message.message, gone);
    } else if (message.type !== "pong") {
      this.takeReply(message);
    }
  }

  /** @param {State} state */
  takeState(state) {
    const [before, waiting] = [this.state, this.unanswered];
    const newHand = ["match", "round", "hand", "target"].some(
      (name) => Reflect.get(state, name) !== Reflect.get(before, name),
    );
    this.state = state;
    this.resuming &&= state.paused && !this.rejoining;
    this.headStartEnds = after(state.head_start ?? 0);
    if (newHand) [this.told, this.hints, this.lockedUntil] = [{ text: "", tone: "" }, [], 0];
    if (newHand) this.slips = [];
    if (this.rejoining && waiting) {
      this.unanswered = null;
      this.told = { text: "", tone: "" };
      if (newHand) this.told = { text: _("Your last answer may not have arrived in time."), tone: "hint" };
      else if (!this.player?.points) this.move("answer", waiting);
    }
    this.rejoining = false;
    this.watcher.changed(newHand || state.phase !== before.phase);
  }

  /** @param {VerdictReply | HintReply | Refusal} reply */
  takeReply(reply) {
    if (reply.type !== "hint") this.unanswered = null;
    if ((reply.round ?? this.state.round) !== this.state.round) return;
    if (reply.type === "hint") {
      this.hints = reply.hints;
      return this.tell("");
    }
    if (reply.type === "error") return this.tell(reply.message, "hint"); // A refusal is not a wrong answer.
    if (reply.wait) this.lockedUntil = after(reply.wait);
    const notRight = reply.points ? "hint" : "bad";
    this.tell(reply.message, reply.correct ? "good" : notRight);
  }
}

/** @param {number} seconds */
const after = (seconds) => performance.now() + 1000 * seconds;

/** @param {number} time */
export const secondsUntil = (time) => Math.max(0, (time - performance.now()) / 1000);
