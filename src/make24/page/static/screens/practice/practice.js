// @ts-check
// Starting a sitting of practice, and the hands that wait to be tried again.

/** @import { Player } from "../../player/players.js" */
import { cardFaces, signed } from "../../parts/cards/cards.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, action, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { playAlone } from "../../player/entering.js";
import { reckon } from "../../player/history.js";
import { currentPlayer } from "../../player/players.js";

/**
 * An event handler that starts a sitting.
 * @param {"practice" | "again"} mode
 * @param {() => Player} whose
 * @param {HandView} [picked] the one hand to try again
 */
export const startPractice = (mode, whose = currentPlayer, picked = undefined) =>
  slowAction(async (signal) => {
    const player = whose();
    const { summary } = await reckon(player, signal);
    const hands = picked && [`${picked.hand} = ${picked.target}`];
    await playAlone({ mode, hands, rounds: 10, skill: summary.skill }, { player: player.id }, signal);
  });

const AT_A_TIME = 20;

/**
 * Each is a button that plays it.
 * @param {HTMLElement} place
 * @param {HandView[]} hands
 * @param {() => Player} whose
 */
export function drawHands(place, hands, whose = currentPlayer, shown = AT_A_TIME) {
  const buttons = hands.slice(0, shown).map((hand) => {
    const button = element("button", "hand", ...cardFaces(hand.faces), element("b", "", signed(`→ ${hand.target}`)));
    button.onclick = startPractice("again", whose, hand);
    return button;
  });
  const more = element("button", "quiet small", _("Show more"));
  more.onclick = () => {
    drawHands(place, hands, whose, shown + AT_A_TIME);
    place.querySelectorAll("button")[shown].focus();
  };
  if (hands.length > shown) buttons.push(more);
  place.replaceChildren(...buttons.map((button) => element("li", "", button)));
}

export const again = {
  open: () => drawAgain(),
};

// Not a slow action, during which a tap on the new hands would be ignored.
const drawAgain = action(async () => {
  $("waiting-hands").replaceChildren();
  $("again-remark").textContent = "";
  $("start-again").hidden = true;
  const { missed } = await reckon(currentPlayer());
  drawHands($("waiting-hands"), missed);
  $("again-remark").textContent = missed.length
    ? _("Tap one, or start from the top. Solve it with no help, and it leaves this list.")
    : _("No hands are waiting to be tried again.");
  $("start-again").textContent = `${_("Try again")} (${missed.length})`;
  $("start-again").hidden = !missed.length;
});

$("start-practice").onclick = startPractice("practice");
$("start-again").onclick = startPractice("again");
