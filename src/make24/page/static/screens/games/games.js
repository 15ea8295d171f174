// @ts-check
// Choosing a game: a rival, a sprint, a game on her own, or a friend.

import { faceOf } from "../../parts/faces/faces.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, action, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { playAlone } from "../../player/entering.js";
import { lastStanding, needsReckoning, reckon } from "../../player/history.js";
import { currentPlayer } from "../../player/players.js";
import { beatenRivals, bestKey } from "../../player/records.js";
import { soloSettings, soloSettingsText } from "../solo-options/solo-options.js";
import { allRivals, bestSprint, startRival, startSprint } from "./starting.js";

export function open() {
  const player = currentPlayer();
  const score = player.stored(bestKey(soloSettings()));
  $("in-force").textContent = `⚙ ${soloSettingsText()}`;
  $("best").textContent = score ? _("Best score: {score}", { score }) : "";
  $("sprint-about").textContent = _("Three minutes");
  action(async () => {
    await drawRivals();
    if (needsReckoning(player)) await reckon(player).then(markTheOffered);
    const best = await bestSprint(player);
    if (best && player.id === currentPlayer().id) $("sprint-about").textContent = _("Best score: {score}", best);
  })();
}

async function drawRivals() {
  const beaten = beatenRivals(currentPlayer());
  const buttons = (await allRivals()).map(({ number, name }) => {
    const button = element("button", "", faceOf(number), name);
    const label = _("{name}, rival {number}", { name, number });
    button.setAttribute("aria-label", beaten.includes(number) ? `${label}, ${_("beaten")}` : label);
    if (beaten.includes(number)) button.append(element("span", "good", "✓"));
    button.onclick = startRival(number);
    return button;
  });
  $("rivals").replaceChildren(...buttons);
  markTheOffered();
}

function markTheOffered() {
  const offered = lastStanding(currentPlayer())?.rival ?? 1;
  for (const [place, button] of [...$("rivals").children].entries()) {
    button.classList.toggle("primary", place + 1 === offered);
    button.setAttribute("aria-current", place + 1 === offered);
  }
}

$("sprint").onclick = startSprint();
$("solo").onclick = slowAction((signal) => playAlone(soloSettings(), { best: bestKey(soloSettings()) }, signal));
