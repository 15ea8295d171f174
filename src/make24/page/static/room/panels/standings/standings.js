// The list of players, and the podium.

import { $, element } from "../../../platform/dom.js";
import { _ } from "../../../platform/language.js";
import { measure } from "../../../platform/measuring.js";

const MARKS = { right: "✓", near: "≈", wrong: "✗" };
const ROWS = 20; // in each column of a projector
let drawn = "";

export function hearts(lives, most, room = 5) {
  const heart = "♥\ufe0e";
  return most > room ? `${heart}${lives}` : heart.repeat(lives) + "♡".repeat(most - lives);
}

function nameOf(name) {
  const made = element("bdi", "name", name);
  made.style.setProperty("--letters", name.length + (name.match(/[^\0-\u2e7f]/g)?.length ?? 0));
  return made;
}

export function drawStandings({ players, settings, phase }, me) {
  const wanted = JSON.stringify([players, phase, me]);
  if (wanted === drawn) return;
  drawn = wanted;
  const rows = players.map(({ name, place, score, lives, online, out, outcome }) => {
    const row = element("li", `${online ? "" : "away"} ${out ? "out" : ""} ${name === me.name ? "me" : ""}`);
    if (phase !== "lobby") row.append(element("span", "place", place || "…"));
    row.append(nameOf(name), element("span", "spoken", out ? _("Out") : "", online ? "" : ` ${_("Away")}`));
    if (phase !== "lobby" && place) {
      const mark = element("span", outcome, phase === "over" ? "" : (MARKS[outcome] ?? ""));
      const left = element("span", "hearts", hearts(lives, settings.lives, players.length > ROWS ? 0 : 5));
      left.setAttribute("role", "img");
      left.setAttribute("aria-label", _("Lives: {lives}", { lives }));
      row.append(mark, settings.lives ? left : "", element("b", "", score));
    }
    return row;
  });
  $("player-count").textContent = _("Players: {count}", { count: players.length });
  $("players").replaceChildren(...rows);
  $("standings").dataset.columns = Math.min(3, Math.ceil(players.length / ROWS));
  measure($("standings"));
}

export function drawPodium(players) {
  const steps = [1, 2, 3].flatMap((place) => {
    const level = players.filter((player) => player.place === place && player.score > 0);
    if (!level.length) return [];
    const block = element("div", "", element("b", "", place), `★ ${level[0].score}`);
    const names = element("p", level.length > 3 ? "many" : "", ...level.map(({ name }) => element("bdi", "", name)));
    return element("li", `place-${place} ${level.length > 3 ? "crowded" : ""}`, names, block);
  });
  $("podium").replaceChildren(...steps);
}
