// @ts-check
// One place in a room: the moves that it sends, and all that it has been told.

import { _ } from "../platform/language.js";
import { link } from "../platform/link.js";
import { store, stored } from "../platform/storage.js";
/** @import { Remark } from "./remarks.js" */
import { codeOf } from "../player/entering.js";
import { Player } from "../player/players.js";
import { wasShown } from "../player/records.js";
import { Moves } from "./moves.js";
import { Remarks } from "./remarks.js";

const PATIENCE_MS = 400;
const PLAYERS_MOVES = ["answer", "hint"];

/**
 * @typedef {object} Watcher
 * @property {(fresh: boolean) => void} changed `fresh` is true for a new hand or phase
 * @property {(why: string, gone: boolean) => void} refused `gone` is true for a seat that we had
 * @property {(why: string) => void} delayed the seat is still ours, but joining has failed for now
 * @property {() => void} displaced by another window
 */

export class Seat {
  me = { token: "", name: "", host: false };
  /** Set before the watcher hears of any change. */
  state = /** @type {State} */ ({});
  moves = new Moves();
  remarks = new Remarks();
  /** @type {string[]} */
  hints = [];
  /** From the first state on a line until that line is lost. */
  online = false;
  /** Our clock less the room's, in ms, by the quickest message so far. A slow one misleads. */
  clockGap = Infinity;
  /** @type {Map<string, number>} when each player's lockout ends */
  lockedUntil = new Map();

  /**
   * @param {string} place
   * @param {Watcher} watcher
   */
  constructor(place, watcher) {
    this.place = place;
    this.code = codeOf(place);
    this.watcher = watcher;
    /** What the browser keeps of this seat. */
    this.kept = stored(`seat.${place}`);
    /** Whose records a game that is played alone goes into. */
    this.owner = new Player(this.kept.player ?? "");
    this.line = link.connect(this.code, {
      opened: () => {
        const { token, name, ticket } = this.kept;
        this.online = false;
        this.clockGap = Infinity; // It may be another run of the server.
        this.moves.sendAgain();
        this.line.send({ type: "join", token, name, ticket });
      },
      lost: () => {
        this.online = false;
      },
      received: (message) => this.receive(message),
    });
  }

  get player() {
    return this.playerNamed(this.me.name);
  }

  /** @param {string} name */
  playerNamed(name) {
    return this.state.players?.find((player) => player.name === name);
  }

  get worksItOut() {
    return this.state.seating === "alone" && Boolean(this.owner.stored("work-it-out"));
  }

  /** @param {number} left as the state gave it */
  stillLeftOf(left) {
    const { paused, now } = this.state;
    return paused ? left : secondsUntil(1000 * (now + left) + this.clockGap);
  }

  get secondsLeft() {
    return this.stillLeftOf(this.player?.seconds_left ?? this.state.seconds_left ?? 0);
  }

  /** Once her own time is up, the seconds that anyone with extra time still has. */
  get overtime() {
    const playing = this.secondsLeft ? [] : this.state.players.filter(({ outcome }) => !outcome);
    return Math.max(0, ...playing.map(({ seconds_left }) => this.stillLeftOf(seconds_left ?? 0)));
  }

  /** The whole seconds for which a lockout or a head start still holds a player back. */
  waitOf(name = this.me.name) {
    const held = this.playerNamed(name)?.wait ?? 0;
    return Math.ceil(this.state.paused ? held : secondsUntil(this.lockedUntil.get(name) ?? 0));
  }

  /**
   * It waits, if it must, for the link to come back or for a pause to end.
   * @template {MoveName} Name
   * @param {Name} type
   * @param {MoveFields[Name]} [fields]
   */
  move(type, fields) {
    const { match, round, phase, seating } = this.state;
    if (type === "answer" && seating === "alone" && wasShown(this.owner, this.state)) this.move("shown");
    const besides = type === "answer" && this.isPlayersMove(type) ? { seconds_left: this.secondsLeft } : {};
    this.moves.add({ type, match, round, phase, ...fields }, handOf(this.state), besides);
    this.sendMoves();
  }

  sendMoves() {
    /** @param {Message} message */
    const held = ({ type, name }) => this.isPlayersMove(type) && (this.state.paused || this.waitOf(name) > 0);
    if (this.online) this.moves.send(this.line, (message) => !held(message));
  }

  /** @param {string} type */
  isPlayersMove(type) {
    return PLAYERS_MOVES.includes(type) && this.state.kind !== "board";
  }

  /** A game that nobody presides over goes on as soon as its player is back. */
  goOnIfBack() {
    const { paused, phase, presided } = this.state;
    const underWay = phase === "round" || phase === "result";
    const isAway = document.hidden || document.querySelector("#how[open]");
    if (paused && underWay && !presided && !isAway) this.move("start");
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  tell(text, tone = "bad", name = this.me.name) {
    this.remarks.set(name, { text, tone });
    this.watcher.changed(false);
  }

  get told() {
    return this.toldTo(this.me.name);
  }

  /**
   * What has become of her answer, if it is on its way; or else the latest remark.
   * @param {string} name
   * @returns {Remark}
   */
  toldTo(name) {
    const answer = this.moves.latest((move) => move.type === "answer" && (move.name ?? this.me.name) === name);
    let text = "";
    if (this.online && this.state.restarted) return this.remarks.to(name); // Its round is called off.
    if (answer && !this.online) text = _("No connection. Your answer will be sent as soon as there is one.");
    else if (answer && this.state.paused) text = _("Your answer will be sent when the game goes on.");
    else if (answer && isSlow(answer)) text = _("Sending…");
    return text ? { text, tone: "hint" } : this.remarks.to(name);
  }

  /** What has become of any other move, if it is taking a while. */
  get delay() {
    const move = this.moves.latest(({ type }) => !PLAYERS_MOVES.includes(type));
    if (move && !this.online) return _("That will be done as soon as there is a connection.");
    return move && isSlow(move) ? _("Just a moment…") : "";
  }

  /** @param {RoomMessage} message */
  receive(message) {
    if ("now" in message) this.clockGap = Math.min(this.clockGap, performance.now() - 1000 * message.now);
    if (message.type === "welcome") this.takeWelcome(message);
    else if (message.type === "state") this.takeState(message);
    else if (message.type === "error" && (message.final || !this.online)) this.takeDismissal(message);
    else if (message.type === "receipt") this.takeReceipt(message);
    else if (message.type !== "pong") this.takeReply(message);
  }

  /** @param {Welcome} welcome */
  takeWelcome({ token, name, host }) {
    this.me = { token, name: name ?? "", host };
    store(`seat.${this.place}`, Object.assign(this.kept, { token, host }, name && { name }));
  }

  /**
   * Every tab of this browser shares the seat, so it is forgotten only if the room has done so.
   * @param {Refusal} refusal
   */
  takeDismissal({ message, final, elsewhere }) {
    const seated = Boolean(stored(`seat.${this.place}`)?.token);
    if (elsewhere) return this.watcher.displaced();
    if (seated && !final) return this.watcher.delayed(message);
    store(`seat.${this.place}`, null);
    this.watcher.refused(message, seated);
  }

  /** @param {State} state */
  takeState(state) {
    const before = this.state;
    const outcomeBefore = this.player?.outcome;
    const newHand = handOf(state) !== handOf(before);
    this.state = state;
    this.online = true;
    const waits = state.players.map(({ name, wait }) => [name, wait ? 1000 * (state.now + wait) + this.clockGap : 0]);
    this.lockedUntil = new Map(/** @type {[string, number][]} */ (waits));
    if (newHand) this.forgetHand();
    else if (state.phase === "result" && before.phase === "round") this.remarks.endRound(state);
    else if (state.phase !== before.phase) this.remarks.clear();
    this.dropPointlessMoves();
    this.goOnIfBack();
    this.sendMoves();
    const rescued = state.seating === "alone" && outcomeBefore === "missed" && this.player?.outcome !== "missed";
    this.watcher.changed(newHand || state.phase !== before.phase || rescued);
  }

  forgetHand() {
    this.remarks.clear();
    this.moves.lastAnswer = null;
    this.hints = [];
  }

  dropPointlessMoves() {
    if (this.state.restarted) return; // The same hand may be dealt again.
    const hand = handOf(this.state);
    const late = this.moves.drop((move) => this.isPlayersMove(move.message.type) && move.hand !== hand);
    if (late.some(({ message }) => message.type === "answer")) {
      this.remarks.set(this.me.name, { text: _("Your last answer may not have arrived in time."), tone: "passing" });
    }
    if (this.player?.points) this.moves.drop(({ message }) => this.isPlayersMove(message.type));
  }

  /** @param {Receipt} receipt */
  takeReceipt(receipt) {
    this.moves.take(receipt);
    if (this.state.phase) this.watcher.changed(false);
  }

  /** @param {VerdictReply | HintReply | Refusal} reply */
  takeReply(reply) {
    if ((reply.round ?? this.state.round) !== this.state.round) return;
    if (reply.type === "hint") {
      this.hints = reply.hints;
      this.remarks.clear();
    } else if (reply.type === "error") {
      this.remarks.set(this.me.name, { text: reply.message, tone: "passing", refusal: true });
    } else if (this.state.phase === "round" || this.state.seating === "alone") {
      if (reply.unfinished) this.moves.lastAnswer = null; // The same text may be her next step.
      const notRight = reply.points || reply.unfinished ? "hint" : "bad";
      const points = reply.correct || reply.unfinished ? undefined : (reply.points ?? 0);
      const tone = reply.correct ? "good" : notRight;
      this.remarks.set(reply.name, { text: reply.message, tone, points, final: !reply.wait, step: reply.unfinished });
      this.lockedUntil.set(reply.name, performance.now() + 1000 * reply.wait);
    }
    this.watcher.changed(false);
  }
}

/** @param {State} state */
export const handOf = ({ match, round, hand, target }) => JSON.stringify([match, round, hand, target]);

/** @param {{made: number}} move */
const isSlow = ({ made }) => performance.now() - made > PATIENCE_MS;

/** @param {number} time */
const secondsUntil = (time) => Math.max(0, (time - performance.now()) / 1000);
