// The list of players, and the podium.

import { $, element } from "./dom.js";
import { _ } from "./language.js";

const MARKS = { right: "✓", wrong: "✗" };
let drawn = "";

export function hearts(lives, most) {
  const heart = "♥\ufe0e";
  return most > 5 ? `${heart} ${lives}` : heart.repeat(lives) + "♡".repeat(most - lives);
}

export function drawStandings({ players, settings, phase }, me, remove) {
  // Redrawing takes the focus away from a button, so do it only for a change.
  const wanted = JSON.stringify([players, phase, me]);
  if (wanted === drawn) return;
  drawn = wanted;
  const rows = players.map(({ name, place, score, lives, online, outcome }) => {
    const row = element("li", `${online ? "" : "away"} ${name === me.name ? "me" : ""}`);
    if (phase !== "lobby") row.append(element("span", "place", place));
    row.append(element("bdi", "name", name));
    if (phase !== "lobby") {
      const mark = element("span", outcome, phase === "over" ? "" : (MARKS[outcome] ?? ""));
      row.append(mark, element("span", "hearts", hearts(lives, settings.lives)), element("b", "", score));
    }
    if (me.host) {
      const button = element("button", "quiet", "⊖");
      button.setAttribute("aria-label", _("Remove {name}", { name }));
      button.onclick = () => confirm(_("Remove {name}", { name })) && remove(name);
      row.append(button);
    }
    return row;
  });
  $("player-count").textContent = _("Players: {count}", { count: players.length });
  $("players").replaceChildren(...rows);
}

export function drawPodium(players) {
  const steps = players.slice(0, 3).map(({ name, place, score }) => {
    const block = element("div", "", element("b", "", place), `★ ${score}`);
    return element("li", `place-${place}`, element("bdi", "name", name), block);
  });
  $("podium").replaceChildren(...steps);
}
