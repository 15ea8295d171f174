// @ts-check
// The settings for playing alone: a few presets, then every option.

import { choicesIn, fillIn, settingsIn } from "../../parts/options/options.js";
import { $, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { currentPlayer } from "../../player/players.js";
import { bestKey } from "../../player/records.js";
import { showKeypadChoice } from "../learn/learn.js";

const form = $("solo-options");

/** @type {{title: string, settings: Message}[]} the first is a newcomer's */
let presets = [];

export async function addPresets() {
  ({ presets } = await json("presets"));
  for (const { title, settings } of presets) {
    show(settings);
    const button = element("button", "", title, element("small", "", choicesIn(form).join(" · ")));
    button.onclick = () => {
      show(settings);
      keep();
      location.hash = "games";
    };
    $("presets").append(button);
  }
}

/** @param {Message} settings */
function show(settings) {
  form.reset();
  fillIn(form, settings);
}

/** The settings in force, which the form then shows too. */
export function soloSettings() {
  const player = currentPlayer();
  const chosen = player.stored("seconds") !== null || player.stored("options") !== null;
  // Someone who has a best score in the usual game, and never changed a setting, keeps that game.
  const unchanged = player.stored(bestKey({ seconds: 30 })) ? {} : presets[0].settings;
  show(chosen ? { seconds: player.stored("seconds") ?? 30, ...player.stored("options") } : unchanged);
  return settingsIn(form);
}

/** The settings in force, in words, after the name of their preset if they have one. */
export function soloSettingsText() {
  const preset = presets[presetInForce()];
  const choices = choicesIn(form).join(" · ");
  return preset ? _("{preset} ({choices})", { preset: preset.title, choices }) : choices;
}

function presetInForce() {
  const key = bestKey(soloSettings());
  return presets.findIndex(({ settings }) => bestKey(settings) === key);
}

function keep() {
  const player = currentPlayer();
  const { seconds, ...others } = settingsIn(form);
  player.store("seconds", `${seconds}`);
  player.store("options", others);
}

export function open() {
  const inForce = presetInForce();
  for (const [place, button] of [...$("presets").children].entries()) {
    button.setAttribute("aria-pressed", place === inForce);
  }
  showKeypadChoice();
  $("waits").checked = Boolean(currentPlayer().stored("waits"));
}

$("waits").onchange = () => currentPlayer().store("waits", $("waits").checked);
form.onchange = () => {
  keep();
  open();
};
form.onsubmit = (/** @type {Event} */ event) => event.preventDefault();
