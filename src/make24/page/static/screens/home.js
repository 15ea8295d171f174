// @ts-check
// The first page.

import { cardFaces } from "../cards.js";
import { $, element } from "../dom.js";
import { createRoom, recent } from "../entering.js";
import { _ } from "../language.js";
import { bestKey, passedLessons, today } from "../records.js";
import { stored } from "../storage.js";
import { slowAction } from "../waiting.js";
import { soloSettings, soloSettingsText } from "./solo-options.js";

export function open() {
  const score = stored(bestKey(soloSettings()));
  $("in-force").textContent = `⚙ ${soloSettingsText()}`;
  $("best").textContent = score ? _("Best score: {score}", { score }) : "";
  const newcomer = !score && stored("options") === null;
  $("go-to-learn").classList.toggle("primary", newcomer);
  $("solo").classList.toggle("primary", !newcomer);
  $("start-here").hidden = !newcomer || passedLessons().length > 0;
  const first = stored("daily");
  $("daily").textContent = _("Today's puzzle") + (first?.day === today() ? ` ★ ${first.score}` : "");
  $("recent").replaceChildren(...recent().map(wayBack));
}

/** @param {{place: string, kind: string}} game */
function wayBack({ place, kind }) {
  const own = {
    solo: _("your game"),
    lesson: _("your lesson"),
    daily: _("Today's puzzle"),
    board: _("Class board"),
    duel: _("Two players"),
  };
  const name = Reflect.get(own, kind) ?? [place.split("?")[0], stored(`seat.${place}`)?.name ?? ""].join(" ");
  return Object.assign(element("a", "button", `↩ ${_("Back to {name}", { name })}`), { href: `#${place}` });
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

$("solo").onclick = slowAction((signal) => play(soloSettings(), signal));
$("daily").onclick = slowAction((signal) => play({ seconds: soloSettings().seconds, daily: true }, signal));
$("fan").append(
  ...cardFaces([
    { value: "1", name: "A", suit: "♠", red: false },
    { value: "2", name: "2", suit: "♥", red: true },
    { value: "12", name: "Q", suit: "♣", red: false },
    { value: "13", name: "K", suit: "♦", red: true },
  ]),
);
