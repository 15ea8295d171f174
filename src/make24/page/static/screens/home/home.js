// @ts-check
// The first page.

import { cardFaces } from "../../parts/cards/cards.js";
import { faceOf } from "../../parts/faces/faces.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, action, element } from "../../platform/dom.js";
import { _, ngettext } from "../../platform/language.js";
import { stored } from "../../platform/storage.js";
import { codeOf, recent } from "../../player/entering.js";
import { lastStanding, needsReckoning, reckon } from "../../player/history.js";
import { savePlayers, unsavedHands } from "../../player/player-file.js";
import { currentPlayer, isBlank, players } from "../../player/players.js";
import { beatenRivals } from "../../player/records.js";
import * as daily from "../daily/daily.js";
import { nameOfRival, startRival } from "../games/starting.js";
import { lessonCalled, startLesson } from "../learn/learn.js";
import { startPractice } from "../practice/practice.js";

const ENOUGH_TO_SAVE = 50; // hands

export function open() {
  const player = currentPlayer();
  const alone = !player.name && players().length === 1;
  $("whose-turn").firstChild.textContent = alone ? _("Players") : _("Playing: {name}", { name: player.label });
  const first = daily.todaysTry();
  $("daily").textContent = _("Today's puzzle") + (first ? ` ★ ${first.score}` : "");
  drawWaysBack();
  drawKeeping();
  drawStanding().catch(() => {}); // With no server, the next tap says so.
  if (needsReckoning(player))
    reckon(player)
      .then(drawStanding)
      .catch(() => {}); // Progress says what is wrong.
}

async function drawStanding() {
  const player = currentPlayer();
  const standing = lastStanding(player);
  const { level, streak, rival = 1, learning = !player.keys("best.").length } = standing ?? {};
  const days = streak ? ngettext("{count} day in a row", "{count} days in a row", streak) : "";
  const facts = [level ? _("Level {level}", { level }) : _("Progress"), days];
  $("standing").textContent = facts.filter(Boolean).join(" · ");
  // A child who has chosen to race is not sent back to her lessons.
  if (learning && !beatenRivals(player).length) {
    const { name, title } = await lessonCalled(standing?.lesson);
    offer(standing ? _("Next lesson") : _("New here? Start with this."), title, [], startLesson(name));
  } else {
    const title = _("Race {name}", { name: await nameOfRival(rival) });
    offer(_("Next rival"), title, [faceOf(rival)], startRival(rival));
  }
}

/**
 * @param {string} why
 * @param {string} what
 * @param {Node[]} face
 * @param {() => void} start
 */
function offer(why, what, face, start) {
  $("next-why").textContent = why;
  $("next-what").textContent = what;
  $("next-face").replaceChildren(...face);
  $("next-up").onclick = start;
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
    rival: _("your race"),
    sprint: _("Sprint"),
    challenge: _("A friend's challenge"),
    "sprint-challenge": _("A friend's challenge"),
    homework: _("Homework"),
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
  if (lesson)
    lessonCalled(lesson).then(
      ({ title }) => describe(title),
      () => {},
    );
  return Object.assign(element("a", "button", `↩ ${_("Back to {name}", { name })}`, which), { href: `#${place}` });
}

$("offer-saving").onclick = slowAction((signal) => savePlayers(players(), signal).then(drawKeeping));
$("offer-loading").onclick = () => {
  location.assign("#players-page");
  $("player-file").click();
};
$("practice").onclick = action(async () => {
  const player = currentPlayer();
  if (needsReckoning(player)) await reckon(player); // or the hands that she has just missed would not count
  if ($("home").hidden) return;
  if (lastStanding(player)?.missed) location.assign("#again");
  else startPractice("practice")();
});
$("daily").onclick = daily.play;
$("fan").append(
  ...cardFaces([
    { value: "1", name: "A", suit: "♠", red: false },
    { value: "2", name: "2", suit: "♥", red: true },
    { value: "12", name: "Q", suit: "♣", red: false },
    { value: "13", name: "K", suit: "♦", red: true },
  ]),
);
