// @ts-check
// The first page.

import { cardFaces } from "../cards.js";
import { $, element } from "../dom.js";
import { createRoom, recent } from "../entering.js";
import { _ } from "../language.js";
import { bestKey, today } from "../records.js";
import { store, stored } from "../storage.js";
import { slowAction } from "../waiting.js";
import { fillIn, settingsIn } from "./options.js";

const form = $("solo-options");

export function open() {
  fillIn(form, { seconds: stored("seconds") ?? form.seconds.value, ...stored("options") });
  showBest();
  const first = stored("daily");
  $("daily").textContent = _("Today's puzzle") + (first?.day === today() ? ` ★ ${first.score}` : "");
  $("recent").replaceChildren(...recent().map(wayBack));
}

/** @param {{place: string, kind: string}} game */
function wayBack({ place, kind }) {
  const own = { solo: _("your game"), daily: _("Today's puzzle"), board: _("Class board"), duel: _("Two players") };
  const name = Reflect.get(own, kind) ?? [place.split("?")[0], stored(`seat.${place}`)?.name ?? ""].join(" ");
  return Object.assign(element("a", "button", `↩ ${_("Back to {name}", { name })}`), { href: `#${place}` });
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
  const unfinished = recent().find(({ place }) => place === stored("daily")?.code);
  if (settings.daily && unfinished && stored("daily").day === today()) {
    location.hash = unfinished.place;
    return Promise.resolve();
  }
  return createRoom({ ...settings, solo: true, today: today() }, { name: _("You"), best: bestKey(settings) }, signal);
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
