// @ts-check
// A lesson on the projector: a step at each press of a clicker's key. Nothing of it is kept.

import { signed } from "../../parts/cards/cards.js";
import { slowAction, stopWaiting } from "../../parts/waiting/waiting.js";
import { Walkthrough } from "../../parts/walkthrough/walkthrough.js";
import { $, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { toggleFullScreen } from "../../room/full-screen.js";

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " ", "Enter"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];
const choice = $("shown-lesson");
const parts = { cards: $("shown-cards"), lines: $("shown-lines"), button: element("button", "") };

/** @type {(HandView & {idea: string, lines: LineView[]})[]} those of this lesson so far */
let examples = [];
let place = 0;
/** @type {Walkthrough | undefined} */
let walkthrough;

export function open() {
  stopWaiting();
  [examples, place, walkthrough] = [[], -1, undefined];
  $("set-this-homework").href = `#set-homework?lesson=${choice.value}`;
  nextHand();
}

const nextHand = slowAction(async (signal) => {
  const query = { lesson: choice.value, seed: `${Math.random()}` };
  examples[place + 1] ??= await json("example", { query, signal });
  signal.throwIfAborted();
  show(place + 1, 0);
});

/**
 * @param {number} wanted the place of an example
 * @param {number} steps of it that have been shown
 */
function show(wanted, steps) {
  place = wanted;
  const example = examples[place];
  $("shown-goal").textContent = _("Make {target}", { target: signed(`${example.target}`) });
  $("shown-idea").textContent = example.idea;
  walkthrough = new Walkthrough(parts, example, example.lines, drawButtons);
  walkthrough.hideLines();
  for (let step = 0; step < steps; step++) walkthrough.advance();
  drawButtons();
}

function drawButtons() {
  $("step-on").textContent = walkthrough?.finished ? _("Next hand") : _("Next step");
}

function stepOn() {
  if (walkthrough && !walkthrough.finished) walkthrough.advance();
  else nextHand();
}

function stepBack() {
  if (walkthrough?.seen) show(place, walkthrough.seen - 1);
  else if (place > 0) show(place - 1, examples[place - 1].lines.length);
}

choice.onchange = () => {
  open();
  $("step-on").focus(); // or the clicker's keys would go on choosing lessons
};
$("step-on").onclick = stepOn;
$("step-back").onclick = stepBack;
$("projector-full").onclick = toggleFullScreen;

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, altKey, metaKey } = event;
  const isOnAControl = target instanceof Element && target.matches("a, button, select");
  const isTheControls = isOnAControl && !key.startsWith("Page") && (target === choice || [" ", "Enter"].includes(key));
  if ($("projector").hidden || ctrlKey || altKey || metaKey || isTheControls) return;
  const step = FORWARD.includes(key) ? stepOn : BACK.includes(key) ? stepBack : null;
  if (step) event.preventDefault();
  step?.();
});
