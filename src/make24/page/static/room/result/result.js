// @ts-check
// How a round ended, and its solutions.

/** @import { Seat } from "../seat.js" */
import { signed } from "../../parts/cards/cards.js";
import { tryAgain } from "../../parts/retry/retry.js";
import { shareHand } from "../../parts/sharing/sharing.js";
import { Walkthrough } from "../../parts/walkthrough/walkthrough.js";
import { introduce } from "../../platform/announcing.js";
import { $, element, say, settle } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { scoreText } from "../panels/race/race.js";
import { handOf } from "../seat.js";

const GLANCE_MS = 900;
let shownAt = 0;
let heldHand = "";

/**
 * A hand that she found needs only a glance, unless she has asked for more, or for results to wait.
 * @param {Seat} seat
 */
export const isBrief = ({ state, owner }) =>
  Boolean(state.goes_on) && !owner.stored("waits") && heldHand !== handOf(state);

/** @param {Seat} seat */
export function open(seat) {
  shownAt = performance.now();
  $("how-was-it").onclick = () => {
    heldHand = handOf(seat.state);
    seat.tell("");
    introduce($("result"));
  };
  const { solutions = [], explanation = [], settings, lesson } = seat.state;
  const parts = { cards: $("result-cards"), lines: $("explained"), button: $("watch") };
  const example = lesson?.stage === "watch";
  // An example is watched to its end before the lesson goes on.
  const lead = () => {
    const watching = example && !walkthrough.finished;
    $("watch").className = watching ? "primary big" : "";
    $("next").hidden = watching;
    if (example && !watching) settle($("next"), () => $("next").focus());
  };
  const walkthrough = new Walkthrough(parts, seat.state, explanation, lead);
  if (example) walkthrough.hideLines();
  lead();
  $("try-again").hidden = example || !explanation.length || Boolean(seat.player?.points);
  $("second-look").hidden = $("watch").hidden && $("try-again").hidden;
  $("try-again").onclick = () => tryAgain(seat);
  $("solution-count").textContent = solutionCount(seat.state);
  $("solutions").replaceChildren(...solutions.map((text) => element("li", "", signed(text))));
  $("next").onclick = () => seat.move("next");
  $("share-hand").onclick = () => shareHand(seat.state, settings.rules);
  for (const button of [$("share-hand"), $("try-again")]) settle(button);
  settle($("watch"), () => example && $("watch").focus({ preventScroll: true }));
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
  const { winner, answer, last, lesson, race } = seat.state;
  const { points = 0 } = seat.player ?? {};
  $("headline").textContent = headline(seat);
  $("headline").className = points ? "cheer" : "";
  $("remark").textContent = points && winner !== seat.me.name ? `${winner}: ${answer}` : (answer ?? "");
  if (race?.taken) $("remark").textContent = signed(race.taken.replaceAll(" * ", " × ").replaceAll(" / ", " ÷ "));
  $("standing-now").textContent = race ? scoreText(race) : "";
  tick(seat);
  $("next").textContent = last ? _("Finish") : _("Next hand");
  if (lesson?.stage === "guided") $("next").textContent = _("Now on your own");
  if (lesson?.stage !== "watch") return;
  $("headline").textContent = lesson.title;
  $("remark").textContent = lesson.idea;
  $("next").textContent = _("Your turn");
}

/** @param {Seat} seat */
export function tick(seat) {
  const { told, state } = seat;
  const { paused, presided, lesson, target } = state;
  if (paused || document.hidden) shownAt = performance.now();
  else if (isBrief(seat) && performance.now() - shownAt > GLANCE_MS) seat.move("next");
  const wrong = told.points === 0 ? "✗ " : "";
  const asides = [told.tone === "good" ? "" : wrong + told.text, paused && presided ? _("Paused") : ""];
  say($("aside"), lesson?.stage === "watch" ? _("Let's make {target}.", { target }) : asides.join(" ").trim());
}

/** @param {State} state */
export function whoWon({ winner, players, scored, ending, presided }) {
  const near = players.some(({ name, outcome }) => name === winner && outcome === "near");
  if (winner) return near ? _("{name} was nearest!", { name: winner }) : _("{name} was first!", { name: winner });
  if (scored) return _("The winner of this round has left.");
  if (ending === "skipped") return presided ? _("The host ended this round.") : _("You both skipped it.");
  return _("Nobody got it.");
}

/** @param {Seat} seat */
function headline({ state, player }) {
  if (state.race?.taken) return _("{name} was first!", { name: state.race.opponent });
  if (state.race && player?.points) return _("Correct!");
  if (state.settings.coached && state.helped) return _("Correct, with help.");
  if (state.settings.coached) return player?.points ? _("Correct!") : _("Here is how.");
  if (player?.points) return `${player.outcome === "near" ? _("Close!") : _("Correct!")} +${player.points}`;
  if (state.seating !== "alone") return whoWon(state);
  if (state.ending === "skipped") return _("Not this time.");
  return player?.outcome === "wrong" ? _("Not quite.") : _("Time is up!");
}
