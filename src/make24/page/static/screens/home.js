// @ts-check
// The first page.

import { cardFaces } from "../cards.js";
import { $ } from "../dom.js";
import { createRoom } from "../entering.js";
import { _ } from "../language.js";
import { fillIn, settingsIn } from "../options.js";
import { bestKey, store, stored } from "../storage.js";
import { slowAction } from "../waiting.js";

const form = $("solo-options");

export function open() {
  fillIn(form, { seconds: stored("seconds") ?? form.seconds.value, ...stored("options") });
  showBest();
}

function showBest() {
  const score = stored(bestKey(settingsIn(form)));
  $("best").textContent = score ? _("Best score: {score}", { score }) : "";
}

/**
 * @param {Message} settings
 * @param {AbortSignal} signal
 */
function play(settings, signal) {
  const now = new Date();
  const today = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  return createRoom({ ...settings, solo: true, today }, { name: _("You"), best: bestKey(settings) }, signal);
}

form.onchange = () => {
  const { seconds, ...others } = settingsIn(form);
  store("seconds", `${seconds}`);
  store("options", others);
  showBest();
};
$("solo").onclick = form.onsubmit = slowAction((signal) => play(settingsIn(form), signal));
$("daily").onclick = slowAction((signal) => play({ seconds: settingsIn(form).seconds, daily: true }, signal));
$("fan").append(
  ...cardFaces([
    { value: "1", name: "A", suit: "♠", red: false },
    { value: "2", name: "2", suit: "♥", red: true },
    { value: "12", name: "Q", suit: "♣", red: false },
    { value: "13", name: "K", suit: "♦", red: true },
  ]),
);
