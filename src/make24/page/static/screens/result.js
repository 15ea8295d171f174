// @ts-check
// How a round ended, and its solutions.

/** @import { Seat } from "../seat.js" */
import { cardFaces } from "../cards.js";
import { $, element } from "../dom.js";
import { _ } from "../language.js";
import { shareHand } from "../sharing.js";
import { store, stored } from "../storage.js";

/** @param {Seat} seat */
export function open(seat) {
  const { faces, solutions = [], winner, answer, settings, last } = seat.state;
  const { outcome, points, score = 0 } = seat.player ?? {};
  let headline = winner ? _("{name} was first!", { name: winner }) : _("Nobody got it.");
  if (settings.solo) headline = outcome === "wrong" ? _("Not quite.") : _("Time is up!");
  if (settings.solo && outcome === "missed" && !settings.seconds) headline = _("Not this time.");
  if (points) headline = `${_("Correct!")} +${points}`;
  const remark = settings.solo && outcome === "wrong" ? seat.verdict?.message : answer;
  $("result-cards").replaceChildren(...cardFaces(faces));
  $("headline").textContent = headline;
  $("headline").className = points ? "cheer" : "";
  $("remark").textContent = points && winner !== seat.me.name ? `${winner}: ${answer}` : (remark ?? "");
  $("solution-count").textContent = solutions.length
    ? _("Solutions: {count}", { count: solutions.length })
    : _("No solution");
  $("solutions").replaceChildren(...solutions.map((text) => element("li", "", text)));
  $("next").textContent = last ? _("Finish") : _("Next hand");
  $("next").onclick = () => seat.move("next");
  $("share-hand").onclick = () => shareHand(seat.state, settings.rules);
  if (!settings.solo) return;
  // Not at once: the Enter of a late answer must not skip the solutions.
  setTimeout(() => $("next").focus({ preventScroll: true }), 700);
  const { best } = seat.kept;
  if (best && score > stored(best)) store(best, score);
}
