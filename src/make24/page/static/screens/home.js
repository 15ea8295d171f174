// @ts-check
// The first page.

import { cardFaces } from "../cards.js";
import { $, action, fields } from "../dom.js";
import { createRoom, settingsIn } from "../entering.js";
import { _ } from "../language.js";
import { bestKey, store, stored } from "../storage.js";

const form = $("solo-options");
const chosen = () => settingsIn(fields(form));

export function open() {
  form.elements.seconds.value = stored("seconds") ?? form.elements.seconds.value;
  const score = stored(bestKey(chosen()));
  $("best").textContent = score ? _("Best score: {score}", { score }) : "";
}

form.onchange = () => {
  store("seconds", form.elements.seconds.value);
  open();
};
$("solo").onclick = action(() => createRoom({ ...chosen(), solo: true }, _("You")));
$("daily").onclick = action(() => createRoom({ seconds: chosen().seconds, solo: true, daily: true }, _("You")));
$("fan").append(
  ...cardFaces([
    { value: "1", name: "A", suit: "♠", red: false },
    { value: "2", name: "2", suit: "♥", red: true },
    { value: "12", name: "Q", suit: "♣", red: false },
    { value: "13", name: "K", suit: "♦", red: true },
  ]),
);
