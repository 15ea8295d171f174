// @ts-check
// The class board.

import { signed } from "../../parts/cards/cards.js";
import { isPlain } from "../../parts/table/keys.js";
import { announceHand, timeText } from "../../parts/table/narrating.js";
import { drawClock, lay } from "../../parts/table/table.js";
/** @import { Seat } from "../seat.js" */
import { announce, focusOn, rescueFocus } from "../../platform/announcing.js";
import { $, action, copyOf, say, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { tone } from "../../platform/sounds.js";
import { store, stored } from "../../platform/storage.js";
import { toggleFullScreen } from "../full-screen.js";
import { solutionCount } from "../result/result.js";
import { award, drawTeams, layTeams } from "./awards.js";

const MOST_SHOWN = 12; // solutions that the back of a room can read
const AFTER_A_NUMBER = /^[-+*×xX/÷:=＋－＊／]$/;
const input = $("called").elements.text;
const heading = $("class-board").querySelector(".goal");
const table = copyOf("table");
$("class-board-table").append(table);

let running = false;
/** @type {{key: string, undo(): void}[]} those that were pressed since any other key */
let digits = [];

/** @param {Seat} seat */
function moves(seat) {
  const { paused, seconds_left, board } = seat.state;
  return {
    back: () => seat.move("back"),
    forward: () => seat.move("next"),
    reveal: () => seat.move("reveal", { on: board?.next_help !== "" }),
    hold: () => {
      seat.move(paused ? "start" : "pause");
      announce(paused ? timeText(seat) : _("Paused"));
    },
    longer: () => seat.move("clock"),
    untimed: () => seconds_left === null || seat.move("clock", { on: false }),
    sound: () => toggleSound(seat),
    screen: toggleFullScreen,
    finish: () => confirm(_("End the match?")) && seat.move("end"),
  };
}

/** @type {Record<string, keyof ReturnType<typeof moves>>} None of these can begin an answer. */
const KEYS = {
  PageUp: "back",
  ArrowLeft: "back",
  PageDown: "forward",
  ArrowRight: "forward",
  ".": "reveal",
  "。": "reveal",
  p: "hold",
  m: "longer",
  u: "untimed",
  s: "sound",
  f: "screen",
  e: "finish",
};

/**
 * She is typing an answer with no Enter before it. However slowly she began, the digits of its first
 * card were not awards.
 * @param {Seat} seat
 * @param {string} key which the browser then puts in the box
 */
function takeForAnswer({ state }, key) {
  const values = state.faces.map(({ value }) => value.replace("-", ""));
  /** @param {typeof digits} run */
  const spelt = (run) => run.map((digit) => digit.key).join("");
  /** @param {string} start */
  const beginsACard = (start) => {
    if (/\d/.test(key)) return values.some((value) => value.startsWith(start + key));
    return AFTER_A_NUMBER.test(key) && values.some((value) => value.split("/")[0] === start);
  };
  const begun = digits.map((_digit, place) => digits.slice(place)).find((run) => beginsACard(spelt(run))) ?? [];
  input.value += spelt(begun);
  for (const { undo } of begun.reverse()) undo();
  digits = [];
  input.focus();
}

/** @param {Seat} seat */
export function listen(seat) {
  document.onkeydown = (event) => takeKey(seat, event);
  // A button that kept the focus after a click would take the next Enter for itself.
  document.onmouseup = () => {
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  };
}

/**
 * @param {Seat} seat
 * @param {KeyboardEvent} event
 */
function takeKey(seat, event) {
  const { key, repeat, target } = event;
  const fromAClicker = key.startsWith("Page") || (KEYS[key] === "reveal" && !input.value);
  if (key === "Escape") focusOn(heading);
  if (!isPlain(event) || repeat || (target === input && !fromAClicker)) return;
  if (key.length === 1 && stored("no-shortcuts")) return;
  const move = KEYS[key] ?? KEYS[key.toLowerCase()];
  const team = seat.state.settings.teams[Number(key) - 1];
  if (seat.state.phase !== "round" && move !== "back" && move !== "screen") return;
  if (!move && !team && /^\S$/.test(key)) return takeForAnswer(seat, key);
  if (move) digits = [];
  if (move) moves(seat)[move]();
  else if (team) digits.push({ key, undo: award(seat, team) });
  else if (key === "Enter" && target instanceof Element && !target.matches("button, a")) input.focus();
  else return;
  event.preventDefault();
}

/** @param {Seat} seat */
export function open(seat) {
  digits = [];
  const send = (/** @type {string} */ text) => seat.move("answer", { text });
  const hearer = { send, say: seat.tell.bind(seat), time: () => timeText(seat) };
  announceHand(seat, lay($("class-board"), seat.state, hearer));
  for (const button of $("class-board").querySelectorAll("[data-move]")) {
    button.onclick = () => Reflect.get(moves(seat), button.dataset.move)();
  }
  $("called").reset();
  $("called").onsubmit = action(() => {
    seat.tell("");
    send(input.value.trim());
    $("called").reset();
    focusOn(heading);
  });
  layTeams(seat);
  $("class-board-rules").textContent = signed([...seat.state.rules, seat.state.legend].join(" "));
}

/** @param {Seat} seat */
export function draw(seat) {
  const { board, solutions, paused, round, seconds_left } = seat.state;
  if (!board) return;
  drawTeams(seat, board);
  const theVerdictSaysIt = board.found.length === 1 && board.verdict?.correct;
  showLines($("found"), theVerdictSaysIt ? [] : board.found.map((answer) => `✓ ${signed(answer)}`));
  $("found").style.setProperty("--letters", $("found").textContent.length + 3 * board.found.length);
  const all = solutions && [solutionCount(seat.state), ...solutions.slice(0, MOST_SHOWN)];
  showLines($("help"), (all ?? [board.hint, ...board.steps]).map(signed));
  $("help").style.setProperty("--letters", $("help").textContent.length + 4 * $("help").children.length);
  const labels = { hint: _("Hint"), steps: _("Next step"), all: _("All solutions"), "": _("Hide") };
  control("reveal").textContent = labels[board.next_help];
  control("hold").textContent = paused ? _("Resume") : _("Pause");
  control("longer").textContent = `+${_("{n} s", { n: board.more_seconds })}`;
  control("sound").setAttribute("aria-pressed", Boolean(stored("sound")));
  control("back").disabled = round === 1;
  control("untimed").disabled = seconds_left === null;
  rescueFocus($("class-board").querySelector("footer"), control("forward"));
  tick(seat);
}

/** @param {Seat} seat */
function drawVerdict({ told, state: { board } }) {
  const { verdict, called } = board ?? {};
  let judged = { text: "", tone: "" };
  if (verdict?.correct) judged = { text: `✓ ${called}\u2003${verdict.message}`, tone: "good" };
  else if (verdict?.points) judged = { text: `≈ ${called}\u2003${verdict.message}`, tone: "hint" };
  else if (verdict) judged = { text: `✗ ${called}\u2003${verdict.message}`, tone: "bad" };
  const said = told.text ? told : judged;
  say($("verdict"), said.text);
  $("verdict").className = said.tone;
}

/** @param {string} move */
const control = (move) => $("class-board").querySelector(`[data-move=${move}]`);

/** @param {Seat} seat */
export function tick(seat) {
  drawVerdict(seat);
  drawClock($("class-board-clock"), seat);
  const timed = seat.state.seconds_left !== null;
  if (running && timed && !seat.secondsLeft && stored("sound")) chime();
  running = timed && seat.secondsLeft > 0;
}

/** @param {Seat} seat */
function toggleSound(seat) {
  store("sound", !stored("sound"));
  if (stored("sound")) chime();
  draw(seat);
}

const chime = () => tone(880, 1.2, { loudness: 0.5 });
