// @ts-check
// The score of a race, and the opponent closing in.

/** @import { Seat } from "../../seat.js" */
import { faceOf } from "../../../parts/faces/faces.js";
import { announce } from "../../../platform/announcing.js";
import { $, say } from "../../../platform/dom.js";
import { _ } from "../../../platform/language.js";

const NEAR = 0.75; // of the way
const WORTH_A_WORD = 10; // seconds. On a quicker hand, a warning would only talk over the cards.
let drawnRival = -1;

/** @param {RaceView} race */
export const scoreText = ({ opponent, yours, theirs }) =>
  _("You {yours}, {opponent} {theirs}.", { opponent, yours, theirs });

/**
 * How far the opponent has got, from 0 to 1, and its score by now.
 * @param {Seat} seat
 * @param {RaceView} race
 */
function progressOf({ state, secondsLeft }, { pace, to_beat, taken, theirs }) {
  if (pace) {
    const score = pace.filter((left) => left >= secondsLeft).length;
    const [from, to] = [pace[score - 1] ?? state.settings.seconds, pace[score]];
    return { score, covered: to === undefined ? 0 : (from - secondsLeft) / (from - to || 1) };
  }
  if (state.phase !== "round") return { score: theirs, covered: taken ? 1 : undefined };
  return { score: theirs, covered: to_beat ? 1 - secondsLeft / to_beat : 0 };
}

/**
 * @param {HTMLElement} side
 * @param {string} name
 * @param {number} score
 * @param {number} toWin
 */
function drawSide(side, name, score, toWin) {
  const pips = "●".repeat(score) + "○".repeat(Math.max(0, toWin - score));
  say(/** @type {HTMLElement} */ (side.querySelector("span")), toWin ? pips : `${score}`);
  side.setAttribute("aria-label", `${name}: ${score}`);
}

/** @param {Seat} seat */
export function drawRace(seat) {
  const { race, phase } = seat.state;
  $("race").hidden = !race?.opponent || (phase !== "round" && phase !== "result");
  if (!race || $("race").hidden) return;
  if (race.rival !== drawnRival) $("runner").replaceChildren(faceOf(race.rival));
  drawnRival = race.rival;
  const { score, covered } = progressOf(seat, race);
  say($("their-side").querySelector("bdi"), race.opponent);
  drawSide($("her-side"), _("You"), race.yours, race.to_win);
  drawSide($("their-side"), race.opponent, score, race.to_win);
  // When she wins a hand, it stays where it had got to.
  if (covered !== undefined) $("runner").style.setProperty("--covered", Math.max(0, covered));
  const near = phase === "round" && (covered ?? 0) >= NEAR;
  if (near && !$("runner").classList.contains("near") && (race.to_beat ?? 0) >= WORTH_A_WORD)
    announce(_("{opponent} is nearly there.", race));
  $("runner").classList.toggle("near", near);
  $("runner").dataset.why = _("Did not solve this one");
  $("runner").classList.toggle("stumped", phase === "round" && !race.pace && !race.to_beat);
}
