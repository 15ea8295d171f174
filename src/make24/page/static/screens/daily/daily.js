// @ts-check
// Today's puzzle: starting it, going back to it, or the result of the try that counted.

import { shareDay } from "../../parts/sharing/sharing.js";
import { slowAction } from "../../parts/waiting/waiting.js";
/** @import { Player } from "../../player/players.js" */
import { $, action } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { playAlone, recent } from "../../player/entering.js";
import { reckon } from "../../player/history.js";
import { currentPlayer } from "../../player/players.js";
import { bestKey, today } from "../../player/records.js";
import { soloSettings } from "../solo-options/solo-options.js";

/** @returns {{day: string, code: string, score: number, marks?: string, time_taken?: number} | null} */
export function todaysTry() {
  const first = currentPlayer().stored("daily");
  return first?.day === today() ? first : null;
}

const deal = slowAction((signal) => {
  const { seconds } = soloSettings();
  return playAlone({ mode: "daily", seconds, today: today() }, { best: bestKey({ seconds, daily: true }) }, signal);
});

export function play() {
  const first = todaysTry();
  if (!first) deal();
  else if (!first.marks && recent().some(({ place }) => place === first.code)) location.assign(`#${first.code}`);
  else location.assign("#today");
}

/**
 * @param {HTMLElement} place
 * @param {Player} player
 */
export function drawStreak(place, player) {
  place.textContent = "";
  action(async () => {
    const { progress } = await reckon(player);
    place.textContent = _("Daily puzzle, days in a row: {count}", { count: progress.streak });
  })();
}

export function open() {
  const first = todaysTry();
  if (!first) return location.replace("#home");
  $("todays-result").textContent = `${first.marks ?? ""} ★ ${first.score}`;
  $("todays-time").textContent = first.time_taken === undefined ? "" : _("Time: {n} s", { n: first.time_taken });
  $("copy-today").onclick = () => shareDay(first, currentPlayer().name);
  drawStreak($("todays-streak"), currentPlayer());
}

$("replay-today").onclick = deal;
