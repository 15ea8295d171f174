// @ts-check
// A round in play.

/** @import { Seat } from "./seat.js" */
import { $, action, element, say, settle } from "../dom.js";
import { _ } from "../language.js";
import { Coach } from "./coach.js";
import { drawClock, lay, operationOf, showRules, waitText } from "./table.js";

const MOST_SLIPS = 20;
const input = $("typed").elements.text;
let shown = "";
/** @type {Coach | null} */
let coach = null;

/** @param {Seat} seat */
export function open(seat) {
  const { settings, hint_cost } = seat.state;
  const send = (/** @type {string} */ text) => seat.move("answer", { text });
  const hint = () => (coach ? coach.ask() : seat.move("hint", { have: seat.hints.length }));
  const changed = () => {
    coach?.follow();
    draw(seat);
  };
  coach = null;
  pointAt([]);
  const board = lay($("play"), seat.state, {
    send,
    say: (text, tone) => seat.tell(text, tone),
    changed,
    workItOut: seat.worksItOut,
    slipped: (question) => noteSlip(seat, question),
  });
  if (settings.coached) coach = new Coach(seat, board);
  coach?.follow();
  showRules($("rules-in-force"), seat.state, !seat.me.name);
  $("hint").hidden = coach ? coach.guided : !settings.hints;
  $("hint").textContent = coach ? _("Help") : _("Hint −{cost}", { cost: hint_cost });
  $("hint").onclick = () => {
    settle($("hint"));
    hint();
  };
  $("none").hidden = settings.unsolvable !== "call";
  $("none").onclick = () => send(_("No solution"));
  $("skip").textContent = coach ? _("Show me how") : _("Give up");
  $("skip").onclick = () => seat.move("next");
  for (const button of [$("skip"), $("hint"), $("none")]) settle(button);
  $("typed").reset();
  $("typed").onsubmit = action(() => {
    if (!/^[?？]$/.test(input.value.trim())) return send(input.value.trim());
    $("typed").reset();
    hint();
  });
  shown = "";
  tick(seat);
  if (!coach && matchMedia("(pointer: fine)").matches) input.focus();
}

/**
 * Only a fact of the tables is kept, as a history writes it: 7*8.
 * @param {Seat} seat
 * @param {string} question
 */
function noteSlip({ slips }, question) {
  const [, left, sign, right] = question.match(/^(\d{1,4}) (.) (\d{1,4})$/) ?? [];
  if (sign && slips.length < MOST_SLIPS) slips.push(`${left}${operationOf(sign)}${right}`);
}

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
  if (!told.text) said = element("span", "", coach.guided ? "" : (state.lesson?.idea ?? state.remark ?? ""));
  const lines = advice ? [element("span", "hint", advice.lines.join(" ")), element("span", "order", advice.order)] : [];
  const justRefused = told.tone === "bad" && told.text && !stuck;
  if (advice && justRefused) lines[0] = said;
  $("feedback").replaceChildren(...(advice ? lines : [said]));
}

/** @param {Seat} seat */
export function draw(seat) {
  if (coach) drawCoach(seat, coach);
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
function advice({ player, hints, state }) {
  if (player?.out) return _("You are out of lives, but you can watch.");
  if (player?.points) return `✓ ${_("You have answered. Wait for the others.")}`;
  if (player?.outcome === "wrong") return `✗ ${_("You have answered. Wait for the others.")}`;
  return player?.may_answer && state.round === 1 && !hints.length ? _("Tap a card, a sign, then a card.") : "";
}

/** @param {Seat} seat */
export function tick(seat) {
  const { state, player } = seat;
  const seconds = seat.waitOf();
  drawFeedback(seat);
  drawClock($("clock"), seat);
  say($("barred"), state.paused ? _("Paused") : waitText(seconds));
  const wasBarred = $("controls").disabled;
  $("controls").disabled = !player?.may_answer || seconds > 0;
  if (wasBarred && input.value) input.focus();
}
