// @ts-check
// The first page.

import { cardFaces } from "../../parts/cards/cards.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { stored } from "../../platform/storage.js";
import { codeOf, playAlone, recent } from "../../player/entering.js";
import { lastStanding, needsReckoning, reckon } from "../../player/history.js";
import { savePlayers, unsavedHands } from "../../player/player-file.js";
import { currentPlayer, isBlank, players } from "../../player/players.js";
import { bestKey } from "../../player/records.js";
import * as daily from "../daily/daily.js";
import { titleOf } from "../learn/learn.js";
import { startPractice } from "../practice/practice.js";
import { soloSettings, soloSettingsText } from "../solo-options/solo-options.js";

const ENOUGH_TO_SAVE = 50; // hands

export function open() {
  const player = currentPlayer();
  const alone = !player.name && players().length === 1;
  $("whose-turn").firstChild.textContent = alone ? _("Players") : _("Playing: {name}", { name: player.label });
  const score = player.stored(bestKey(soloSettings()));
  $("in-force").textContent = `⚙ ${soloSettingsText()}`;
  $("best").textContent = score ? _("Best score: {score}", { score }) : "";
  const first = daily.todaysTry();
  $("daily").textContent = _("Today's puzzle") + (first ? ` ★ ${first.score}` : "");
  drawWaysBack();
  drawKeeping();
  drawStanding();
  if (needsReckoning(player)) reckon(player).then(drawStanding, () => {}); // Progress says what is wrong.
}

function drawStanding() {
  const player = currentPlayer();
  const { missed = 0, learning = !player.keys("best.").length } = lastStanding(player) ?? {};
  $("go-to-learn").classList.toggle("primary", learning);
  $("practice").classList.toggle("primary", !learning);
  $("start-here").hidden = !learning || player.keys("history.").length > 0;
  $("go-again").textContent = _("Try again") + (missed ? ` (${missed})` : "");
}

function drawKeeping() {
  const count = unsavedHands();
  $("offer-saving").hidden = count < ENOUGH_TO_SAVE;
  $("offer-saving").textContent = _("Keep your progress safe: save {count} new hands to a file", { count });
  $("offer-loading").hidden = !players().every(isBlank);
}

/** The latest of each kind is on show, and the rest are a tap away. */
function drawWaysBack() {
  const games = recent();
  const latest = games.filter((game) => game.kind === "room" || game === games.find(({ kind }) => kind === game.kind));
  const older = games.filter((game) => !latest.includes(game));
  const summary = element("summary", "small", _("Other games to go back to: {count}", { count: older.length }));
  $("recent").replaceChildren(...latest.map(wayBack));
  if (older.length) $("recent").append(element("details", "", summary, ...older.map(wayBack)));
}

/** @param {import("../../player/entering.js").Game} game */
function wayBack({ place, kind, at, teams, round, over, lesson }) {
  const own = {
    solo: _("your game"),
    lesson: _("your lesson"),
    practice: _("Practice"),
    again: _("Try again"),
    daily: _("Today's puzzle"),
    board: _("Class board"),
    duel: _("Two players"),
  };
  const name = Reflect.get(own, kind) ?? [codeOf(place), stored(`seat.${place}`)?.name ?? ""].join(" ");
  const time = new Date(at).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  const which = element("small", "");
  /** @param {unknown} reached */
  const describe = (reached) => which.replaceChildren([teams, reached, time].filter(Boolean).join(" · "));
  describe(over ? _("Game over.") : round && _("Round {round}", { round }));
  if (lesson) titleOf(lesson).then(describe, () => {});
  return Object.assign(element("a", "button", `↩ ${_("Back to {name}", { name })}`, which), { href: `#${place}` });
}

$("solo").onclick = slowAction((signal) => playAlone(soloSettings(), { best: bestKey(soloSettings()) }, signal));
$("offer-saving").onclick = slowAction((signal) => savePlayers(players(), signal).then(drawKeeping));
$("offer-loading").onclick = () => {
  location.assign("#players-page");
  $("player-file").click();
};
$("practice").onclick = startPractice("practice");
$("daily").onclick = daily.play;
$("fan").append(
  ...cardFaces([
    { value: "1", name: "A", suit: "♠", red: false },
    { value: "2", name: "2", suit: "♥", red: true },
    { value: "12", name: "Q", suit: "♣", red: false },
    { value: "13", name: "K", suit: "♦", red: true },
  ]),
);
