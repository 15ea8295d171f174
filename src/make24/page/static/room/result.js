// @ts-check
// How a round ended, and its solutions.

/** @import { Seat } from "./seat.js" */
import { cardFaces } from "../cards.js";
import { $, element, settle } from "../dom.js";
import { _ } from "../language.js";
import { shareHand } from "../sharing.js";

/** @param {Seat} seat */
export function open(seat) {
  const { faces, tiles, solutions = [], settings } = seat.state;
  $("result-cards").replaceChildren(...cardFaces(faces, tiles));
  $("solution-count").textContent = solutionCount(seat.state);
  $("solutions").replaceChildren(...solutions.map((text) => element("li", "", text)));
  $("next").onclick = () => seat.move("next");
  $("share-hand").onclick = () => shareHand(seat.state, settings.rules);
  settle($("share-hand"));
  // Not at once: the tap or the Enter of a late answer must not skip the solutions.
  settle($("next"), () => $("next").focus({ preventScroll: true }));
}

/** @param {State} state */
export function solutionCount({ solution_count: count, target }) {
  const goal = target === 24 ? "" : `${_("Make {target}", { target })} · `;
  return goal + (count ? _("Solutions: {count}", { count }) : _("No solution"));
}

/** @param {Seat} seat */
export function draw(seat) {
  const { winner, answer, last, paused } = seat.state;
  const { points = 0 } = seat.player ?? {};
  $("headline").textContent = headline(seat);
  $("headline").className = points ? "cheer" : "";
  $("remark").textContent = points && winner !== seat.me.name ? `${winner}: ${answer}` : (answer ?? "");
  $("aside").textContent = [seat.told.tone === "good" ? "" : seat.told.text, paused ? _("Paused") : ""]
    .join(" ")
    .trim();
  $("next").textContent = last ? _("Finish") : _("Next hand");
}

/** @param {Seat} seat */
function headline({ state: { winner, seating, ending, players }, player }) {
  if (player?.points) return `${player.outcome === "near" ? _("Close!") : _("Correct!")} +${player.points}`;
  const near = players.some(({ name, outcome }) => name === winner && outcome === "near");
  if (winner) return near ? _("{name} was nearest!", { name: winner }) : _("{name} was first!", { name: winner });
  if (ending === "skipped") return seating === "alone" ? _("Not this time.") : _("The host ended this round.");
  if (seating !== "alone") return _("Nobody got it.");
  return player?.outcome === "wrong" ? _("Not quite.") : _("Time is up!");
}
