// @ts-check
// Starting a sitting of practice, and the hands that wait to be tried again.

/** @import { Player } from "../../player/players.js" */
import { cardFaces, signed } from "../../parts/cards/cards.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { playAlone } from "../../player/entering.js";
import { reckon } from "../../player/history.js";
import { currentPlayer } from "../../player/players.js";

/**
 * An event handler that starts a sitting.
 * @param {"practice" | "again"} mode
 * @param {() => Player} whose
 */
export const startPractice = (mode, whose = currentPlayer) =>
  slowAction(async (signal) => {
    const player = whose();
    const { summary } = await reckon(player, signal);
    await playAlone({ mode, rounds: 10, skill: summary.skill }, { player: player.id }, signal);
  });

/**
 * @param {HTMLElement} place
 * @param {HandView[]} hands
 */
export function drawHands(place, hands) {
  const rows = hands.map(({ faces, target }) =>
    element("li", "hand", ...cardFaces(faces), element("b", "", signed(`→ ${target}`))),
  );
  place.replaceChildren(...rows);
}

export const again = {
  open: () => drawAgain(),
};

const drawAgain = slowAction(async (signal) => {
  $("waiting-hands").replaceChildren();
  $("again-remark").textContent = "";
  $("start-again").hidden = true;
  const { missed } = await reckon(currentPlayer(), signal);
  drawHands($("waiting-hands"), missed);
  $("again-remark").textContent = missed.length
    ? _("Solve one with no help, and it leaves this list.")
    : _("No hands are waiting to be tried again.");
  $("start-again").hidden = !missed.length;
});

$("start-again").onclick = startPractice("again");
