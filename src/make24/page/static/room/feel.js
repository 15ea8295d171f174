// @ts-check
// What a game alone sounds like, and how a win is celebrated.

import { announce } from "../platform/announcing.js";
import { $, element } from "../platform/dom.js";
import { _ } from "../platform/language.js";
import { play } from "../platform/sounds.js";
import { store, stored } from "../platform/storage.js";

const HIGHEST_RUN = 8; // after which its sound rises no more
const COLOURS = ["#ffd23f", "#e5484d", "#3e8bff", "#30a46c", "#e255a1"];
const PIECES = 40;
const CONFETTI_MS = 3200;

function confetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: PIECES }, (_piece, number) => {
    const piece = element("i", "");
    const [left, animationDelay] = [`${100 * Math.random()}%`, `${Math.random()}s`];
    Object.assign(piece.style, { left, animationDelay, background: COLOURS[number % COLOURS.length] });
    return piece;
  });
  const shower = Object.assign(element("div", "", ...pieces), { id: "confetti" });
  document.body.append(shower);
  setTimeout(() => shower.remove(), CONFETTI_MS);
}

/**
 * @param {State | undefined} before
 * @param {State} state
 */
export function react(before, state) {
  if (!before || state.seating !== "alone") return;
  const { run = 0, race, lesson, phase } = state;
  const hasEnded = phase === "over" && before.phase !== "over";
  if (hasEnded && (race?.won || lesson?.passed)) {
    play("won");
    confetti();
  } else if (run > (before.run ?? 0)) {
    play("right", Math.min(run - 1, HIGHEST_RUN));
    if (race?.pace) announce(_("Score: {score}", { score: race.yours })); // A sprint has no result to say it.
  } else if (race?.taken && !before.race?.taken) play("lost");
}

function drawMute() {
  $("mute").setAttribute("aria-pressed", Boolean(stored("muted")));
}

$("mute").onclick = () => {
  store("muted", stored("muted") ? null : true);
  drawMute();
  play("step");
};
drawMute();
