// @ts-check
// A round in play.

import { showHow } from "../../parts/how/how.js";
import { cardToFocus, hasAKeyboard } from "../../parts/table/keys.js";
import { announceHand, timeText } from "../../parts/table/narrating.js";
import { drawClock, lay, operationOf, showRules, waitText } from "../../parts/table/table.js";
/** @import { Seat } from "../seat.js" */
import { focusIsLost, focusOn, rescueFocus } from "../../platform/announcing.js";
import { $, action, afterThePress, element, say, settle, showParts } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { Coach } from "./coach.js";

const input = $("typed").elements.text;
let shown = "";
/** @type {Coach | null} */
let coach = null;
/** @type {ReturnType<typeof lay>} */
let board;
let typesHerAnswers = false;
let lastSent = "";
let wasPaused = false;

/** @param {Seat} seat */
export function open(seat) {
  const { settings, hint_cost, race, previous } = seat.state;
  const send = (/** @type {string} */ text) => seat.move("answer", { text });
  const hint = () => (coach ? coach.ask() : seat.move("hint", { have: seat.hints.length }));
  const changed = () => {
    if (board.taps.length) typesHerAnswers = false;
    coach?.follow();
    draw(seat);
  };
  coach = null;
  pointAt([]);
  board = lay($("play"), seat.state, {
    send,
    say: (text, tone) => seat.tell(text, tone),
    changed,
    time: () => timeText(seat),
    typed: settings.coached ? undefined : startTyping,
    workItOut: seat.worksItOut,
    slipped: (question) =>
      seat.move("shown", { slip: question.replace(/ (.) /, (_spaced, sign) => operationOf(sign)) }),
  });
  if (settings.coached) coach = new Coach(seat, board);
  coach?.follow();
  showRules($("rules-in-force"), seat.state, !seat.me.name);
  $("hint").hidden = coach ? coach.guided : !settings.hints;
  $("hint").textContent = coach ? _("Help") : _("Hint −{cost}", { cost: hint_cost });
  $("hint").onclick = () => {
    settle($("hint"));
    rescueFocus($("hint"), cardToFocus(board));
    hint();
  };
  $("none").hidden = settings.unsolvable !== "call";
  $("none").onclick = () => send(_("No solution"));
  $("skip").textContent = coach ? _("Show me how") : _("Give up");
  if (race) $("skip").textContent = race.skip_seconds ? _("Skip −{n} s", { n: race.skip_seconds }) : _("Skip");
  $("last-hand").hidden = !previous;
  $("last-hand").onclick = () => {
    if (previous) showHow(previous);
    seat.move("pause");
  };
  $("skip").onclick = () => seat.move("next");
  for (const button of [$("skip"), $("hint"), $("none")]) settle(button);
  $("typed").reset();
  $("typed").onsubmit = action(() => {
    typesHerAnswers = true;
    lastSent = input.value.trim();
    if (!/^[?？]$/.test(input.value.trim())) return send(input.value.trim());
    $("typed").reset();
    hint();
  });
  shown = "";
  wasPaused = false;
  tick(seat);
  announceHand(seat, board);
  if (seat.me.name) focusOn(cardToFocus(board));
  if (typesHerAnswers && matchMedia("(pointer: fine)").matches) input.focus();
}

/** @param {string} start keys that were taken for the cards', but began her answer */
function startTyping(start) {
  if (start && !input.value) {
    board.goBackTo(1);
    input.value = start;
  }
  input.focus();
}

input.onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
  if (key === "Escape") focusOn(cardToFocus(board));
};
// The keyboard of a phone leaves room only for the cards and the answer.
input.onfocus = input.onblur = () =>
  afterThePress(() => $("room").toggleAttribute("data-typing", document.activeElement === input));

/** @param {HTMLElement[]} buttons */
function pointAt(buttons) {
  for (const button of $("play").querySelectorAll("button"))
    button.classList.toggle("pointed", buttons.includes(button));
}

/**
 * @param {Seat} seat
 * @param {Coach} coach
 */
function drawCoach({ told, state }, coach) {
  const advice = coach.advice();
  pointAt(advice?.point ?? []);
  const stuck = told.tone === "bad" && coach.board.taps.length === state.faces.length - 1;
  let said = element("span", told.tone, told.text, stuck ? ` ${_("Tap Undo, or Help.")}` : "");
  const firstOfHerOwn = state.lesson ? !state.lesson.solved : state.round === 1;
  const idea = `${state.lesson?.idea ?? state.remark ?? ""} ${firstOfHerOwn ? keysText() : ""}`.trim();
  if (!told.text) said = element("span", "", coach.guided ? "" : idea);
  const lines = advice ? [element("span", "hint", advice.lines.join(" ")), element("span", "order", advice.order)] : [];
  const justRefused = told.tone === "bad" && told.text && !stuck;
  if (advice && justRefused) lines[0] = said;
  showParts($("feedback"), advice ? lines : [said]);
}

/** @param {Seat} seat */
export function draw(seat) {
  if (coach) drawCoach(seat, coach);
  if (seat.told.step && input.value.trim() === lastSent) input.value = lastSent = "";
  tick(seat);
}

/** @param {Seat} seat */
function drawFeedback(seat) {
  const { text, tone } = seat.told.text ? seat.told : { text: advice(seat), tone: "" };
  const wanted = JSON.stringify([text, tone, seat.hints]);
  if (wanted === shown) return;
  shown = wanted;
  if (coach) drawCoach(seat, coach);
  else $("feedback").replaceChildren(element("span", "hint", seat.hints.join(" · ")), element("span", tone, text));
}

/** @param {Seat} seat */
function advice({ player, hints, state, overtime }) {
  const waiting = overtime ? _("Time is up. Waiting for the last answers.") : "";
  if (player?.out) return `${_("You are out of lives, but you can watch.")} ${waiting}`.trim();
  if (player?.points) return `✓ ${_("You have answered. Wait for the others.")}`;
  if (player?.outcome === "wrong") return `✗ ${_("You have answered. Wait for the others.")}`;
  if (waiting) return waiting;
  if (!player?.may_answer || state.round > 1 || hints.length) return "";
  return `${_("Tap a card, a sign, then a card.")} ${keysText()}`.trim();
}

const keysText = () =>
  hasAKeyboard() ? _("Or press their keys, such as A + B. Z undoes, and R reads the cards again.") : "";

/**
 * A pause hides the cards, and the focus with them.
 * @param {Seat} seat
 */
function followPause(seat) {
  if (seat.state.paused) rescueFocus($("tiles"), $("goal"));
  else if (wasPaused && seat.me.name) {
    announceHand(seat, board);
    focusOn(cardToFocus(board));
  }
  wasPaused = seat.state.paused;
}

/** @param {Seat} seat */
export function tick(seat) {
  const { state, player } = seat;
  const seconds = seat.waitOf();
  drawFeedback(seat);
  drawClock($("clock"), seat);
  say($("barred"), state.paused ? _("Paused") : waitText(seconds));
  followPause(seat);
  const wasBarred = $("controls").disabled;
  $("controls").disabled = !player?.may_answer || seconds > 0;
  if ($("controls").disabled) rescueFocus($("controls"), state.paused ? $("goal") : cardToFocus(board));
  else if (wasBarred && input.value) input.focus();
  else if (wasBarred && focusIsLost()) focusOn(cardToFocus(board));
}
